package week

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/daily"
)

// Islands are every server's, as one process plays them. It remembers only what the books can give again.
type Islands struct {
	runner   *daily.Runner
	mornings *lru.Cache[morningKey, *morning]
	// films are by the seal and the names in them, so that a player who is forgotten is in none that is shown.
	films *lru.Cache[string, []byte]
}

// A morningKey has a round's seal, since restored books give out round numbers again.
type morningKey struct {
	seal  string
	dawns int
}

// New returns the islands of a process.
func New() *Islands {
	mornings, _ := lru.New[morningKey, *morning](64) // only a size under 1 is an error
	films, _ := lru.New[string, []byte](16)
	return &Islands{&daily.Runner{Game: Game, Dawned: dawned}, mornings, films}
}

func dawned(m *match.Match, ended casino.Day, planted bool) error {
	if !m.Open() {
		recordWinners(m, ended)
	}
	return oweDawnPost(m, planted)
}

// Run brings the dawns, until the context ends.
func (is *Islands) Run(ctx context.Context, k *chat.Kit) { is.runner.Run(ctx, k) }

// nextChart is that of the island which follows a server's latest round, so that it can be shown before anyone plants.
func nextChart(guild casino.GuildID, latest casino.RoundID) uint64 {
	h := fnv.New64a()
	fmt.Fprint(h, guild, "/", latest)
	return h.Sum64()
}

// today returns the morning that a player has looked at.
func (is *Islands) today(ctx context.Context, k *chat.Kit, guild casino.GuildID, t daily.Today) (*morning, error) {
	if !t.Open {
		return morningOf(island.Preview(nextChart(guild, t.Round)), 0), nil
	}
	if m, ok := is.mornings.Get(morningKey{t.Seal, t.Step}); ok {
		return m, nil
	}
	return is.load(ctx, k, guild, t.Round, t.Step)
}

// smallIsland is the most seats of an island that regrows in about the time that an ordinary picture takes.
const smallIsland = 50

// load returns a round as it stood after some dawns.
func (is *Islands) load(ctx context.Context, k *chat.Kit, guild casino.GuildID, id casino.RoundID, dawns int) (*morning, error) {
	round, err := is.runner.Read(ctx, k, guild, id)
	if err != nil {
		return nil, err
	}
	st, _ := match.As[state](round.State())
	if dawns > st.Dawns() {
		return nil, match.ErrUnknownRound
	}
	var m *morning
	key := morningKey{round.Round.Seal, dawns}
	regrow := func(context.Context) error {
		var ok bool
		m, ok = is.mornings.Get(key)
		if !ok {
			m = morningOf(st.Week, dawns)
			m.seal, m.members = key.seal, round.Members()
			is.mornings.Add(key, m)
		}
		return nil
	}
	if st.Seats() <= smallIsland || is.mornings.Contains(key) {
		err = regrow(ctx)
	} else {
		err = k.Heavy(ctx, string(guild), round.DawnCost(), regrow)
	}
	return m, err
}

func regulars() map[island.Species]grower {
	growers := map[island.Species]grower{}
	for species, who := range [island.Regulars]match.Temperament{match.Cautious, match.Bold, match.Shrewd} {
		growers[island.Species(species)] = grower{name: who.Name()}
	}
	return growers
}

func speciesAt(seat int) island.Species {
	if seat < 0 {
		return nobody
	}
	return island.SpeciesOf(seat)
}

// sceneOf reads the few names that a morning needs, for the player in a seat or, with -1, for everyone.
func sceneOf(ctx context.Context, k *chat.Kit, guild casino.GuildID, m *morning, seat int) (scene, error) {
	s := scene{morning: m, growers: regulars(), own: speciesAt(seat)}
	var ids []casino.MemberID
	for _, species := range append(m.inTheNews(), s.own) {
		if m.has(species) && species.Seat() >= 0 {
			ids = append(ids, m.members[species.Seat()])
		}
	}
	members, err := daily.Members(ctx, k, guild, ids)
	for _, member := range members {
		s.growers[island.SpeciesOf(slices.Index(m.members, member.ID))] = grower{member.Name, member.Username}
	}
	return s, err
}

// film returns a finished week's time-lapse as everyone sees it: at once if it has been drawn, and otherwise by a function that draws it.
func (is *Islands) film(s scene) (draw func() ([]byte, error), drawn bool) {
	s.own = nobody
	key := fmt.Sprint(s.seal, s.scores())
	return func() ([]byte, error) {
		if data, ok := is.films.Get(key); ok {
			return data, nil
		}
		data, err := s.drawFilm()
		if err == nil {
			is.films.Add(key, data)
		}
		return data, err
	}, is.films.Contains(key)
}
