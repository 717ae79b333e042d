package western

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
)

// Live is a film in acts, on which anyone in the channel may vote. Its options are its first state.
var Live = &match.Game[live]{
	About: match.About{
		Name: "western", Title: "Live western", Command: "/western style:live", Seats: match.Seats{Min: 1, Max: 25, WalkIns: 75},
		Rules: []string{"A western in acts: at two turning points, everyone votes on what happens.", "The timer moves it on, or the host's **Next**."},
	},
	Start:   startLive,
	Move:    live.move,
	Timeout: match.Infallible(live.next),
	Status:  func(l live) match.Status { return match.Status{Step: l.Act, Timer: actTime, Over: l.Over()} },
	View:    live.view,
}

// actTime is how long an act, with any vote, stays up if the host does not move it on.
const actTime = 45 * time.Second

// hostSeat is that of whoever started a live film.
const hostSeat = 0

// A live is the state of a live film. Its JSON keys are stored.
type live struct {
	western.Screening
	// AnyoneMovesOn is the first rule of Next, under which it was not only the host's.
	AnyoneMovesOn bool `json:"anyone_moves_on,omitempty"`
	// Booked is set for a film that /western asked for. Any other is cast from the seats.
	Booked *booked `json:"booked,omitempty"`

	// bookedCast is the cast of a booked film, once it has been read. Anyone who has left has no name.
	bookedCast []castMember
}

// A booked film has its cast in the note under Key, if it has one.
type booked struct {
	Key string `json:"key,omitempty"`
	// Number is the film's in its town, or 0 if it stands alone.
	Number int `json:"number,omitempty"`
}

// liveOptions returns what a story's live film is opened with. Acts leave nameLength characters for a name, and cut a longer one short.
func liveOptions(story western.Story, roles []western.Role, nameLength int, b *booked) (string, error) {
	screening, err := western.NewScreening(story, roles, max(nameLength, len(stranger)))
	if err != nil {
		return "", err
	}
	options, err := json.Marshal(live{Screening: screening, Booked: b})
	return string(options), err
}

// LiveSequel is a live film that follows another game. It stars some of its own seats, the first as the hero, with news of them.
func LiveSequel(cast []int, news []western.SeatNews) (match.Playable, string) {
	roles, told := western.CastInOrder(cast, news)
	options, _ := liveOptions(western.Story{Seed: freshSeed(), News: told}, roles, usualName, nil) // only broken writing fails, and then so does the start
	return Live, options
}

// startLive starts the film that its options hold or, with none, one that has nobody cast.
func startLive(setup match.Setup, luck casino.Source) (l live, err error) {
	if setup.Options == "" {
		l.Screening, err = western.NewScreening(western.Story{Seed: western.DrawSeed(luck.IntN)}, nil, 0)
		return l, err
	}
	err = json.Unmarshal([]byte(setup.Options), &l)
	return l, err
}

func (l live) Admit() (live, error) { return l, nil }

func (live) Describe(match.Table, int) string { return "in the audience" }

const nextMove = "next"

// move is nextMove, or the number of a choice followed by the indexes of any roles that the voter has.
func (l live) move(seat int, move string) (live, error) {
	if move == nextMove {
		return l.moveOn(seat)
	}
	number, roles, _ := strings.Cut(move, " ")
	l.Roles = slices.Clone(l.Roles)
	for i := range l.Roles {
		if slices.Contains(strings.Fields(roles), strconv.Itoa(i)) {
			l.Roles[i].Seat = seat
		}
	}
	choice, _ := strconv.Atoi(number)
	var err error
	l.Screening, err = l.Vote(seat, choice-1)
	if err != nil {
		return l, bot.Refuse("There is no such choice just now. Use the buttons that the film shows.")
	}
	return l, nil
}

func (l live) moveOn(seat int) (live, error) {
	switch {
	case l.AnyoneMovesOn:
	case seat != hostSeat:
		return l, bot.Refuse("Only whoever started this film can hurry it. It goes on by itself, and **So far** has anything that you missed.")
	case l.Open() > 0 && len(l.Votes) == 0:
		return l, bot.Refuse("Nobody has voted yet. Pick a choice first.")
	}
	return l.next(), nil
}

func (l live) next() live {
	l.Screening = l.Next()
	return l
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

// Read finds a booked film's cast.
func (l live) Read(tx *casino.Tx) (live, error) {
	if l.Booked == nil || l.Booked.Key == "" {
		return l, nil
	}
	saved, err := readBill(tx.Note(billNote + l.Booked.Key))
	if err != nil && !errors.Is(err, errCastGone) {
		return l, err
	}
	l.bookedCast = make([]castMember, len(l.Roles))
	for i, m := range saved.Cast {
		a, willing, err := actorOf(m, tx.Profile)
		if err != nil {
			return l, err
		}
		if willing {
			m.Pronouns = a.Pronouns
			l.bookedCast[i] = m
		}
	}
	return l, nil
}

// Finish tells the town how its film came out, unless one of the cast has since left or the town is a new one.
func (l live) Finish(tx *casino.Tx) error {
	if l.Booked == nil || l.Booked.Number == 0 {
		return nil
	}
	l, err := l.Read(tx)
	if err != nil || slices.Contains(l.bookedCast, castMember{}) {
		return err
	}
	var cast []western.Actor
	for i, m := range l.bookedCast {
		cast = append(cast, western.Actor{Name: m.Name, Part: l.Roles[i].Part, Pronouns: m.Pronouns})
	}
	film, err := l.Film(cast)
	if err != nil {
		return err
	}
	return changeTown(tx, tx.Round.Guild, func(town *storedTown) error {
		if town.Name() == l.Story.Regulars["town"] {
			town.Remember(film, idsByPart(cast, townIDs(l.bookedCast)))
			town.enter(film, sum(slices.Concat(l.Counts...)), league.ThisWeek(tx))
		}
		return nil
	})
}
