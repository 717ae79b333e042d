package league

import (
	"context"
	"slices"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// SeasonWins is the record of how many seasons a player has won or shared.
const SeasonWins = "season-wins"

// seasonGrace is how long, at the brisk pace, a season that has ended waits for a round that only its player can finish.
const seasonGrace = 5 * time.Minute

// answerGrace is how long the answer to a manager who ended a season has to land, before the calendar takes over.
const answerGrace = 30 * time.Second

// A Season is the standings of a league's season, for each of its two titles: the first three places, ties included.
type Season struct {
	Number int
	// Friends are ranked by their ratings, and House by their winnings.
	Friends, House []Place
	// NextStake is what everyone starts the following season on.
	NextStake int64
	// Grace is how long it will wait, once ended, for a round that only its player can finish.
	Grace time.Duration
}

// FriendsChampions are first among friends. There are none unless they have gained.
func (s Season) FriendsChampions() []Place { return firstAbove(s.Friends, StartingRating) }

// HouseChampions are first against the house. There are none unless they are ahead.
func (s Season) HouseChampions() []Place { return firstAbove(s.House, 0) }

// Champions are those with either title, each once.
func (s Season) Champions() []Place {
	all := s.FriendsChampions()
	for _, p := range s.HouseChampions() {
		if !slices.ContainsFunc(all, func(other Place) bool { return other.Member == p.Member }) {
			all = append(all, p)
		}
	}
	return all
}

func firstAbove(places []Place, least int64) []Place {
	return slices.DeleteFunc(slices.Clone(places), func(p Place) bool { return p.Rank > 1 || p.Value <= least })
}

// Season returns the standings of a server's current season.
func (l League) Season(ctx context.Context, guild casino.GuildID) (Season, error) {
	return view(ctx, l, guild, func(tx *bank.Tx, h casino.House) (Season, error) {
		if !h.League {
			return Season{}, casino.Refusal{Reason: casino.NoLeague}
		}
		return seasonOf(tx, h, h.Season)
	})
}

func seasonOf(tx *bank.Tx, h casino.House, number int) (Season, error) {
	ratings, _, err := rankRatings(tx, h.Guild, number, 0)
	if err != nil {
		return Season{}, err
	}
	winnings, err := tx.RankWinnings(h.House, number, 0)
	firstThree := func(standings []bank.Standing) []Place {
		return slices.DeleteFunc(Rank(standings), func(p Place) bool { return p.Rank > 3 })
	}
	return Season{Number: number, Friends: firstThree(ratings), House: firstThree(winnings), NextStake: h.StartingStake, Grace: h.Timer(seasonGrace)}, err
}

// A Closing is a season that takes no more stakes. Its winners are named once
// it holds none, and are then announced. The JSON keys are stored.
type Closing struct {
	Season int         `json:"season"`
	At     bank.Millis `json:"at"`
	// By is the manager who ended it, or zero if its term did.
	By casino.MemberID `json:"by,omitempty"`
	// Message is where it is to be announced, if the manager was answered in one.
	Message Message     `json:"message,omitzero"`
	NamedAt bank.Millis `json:"named_at,omitempty"`
	CheckAt bank.Millis `json:"check_at"`
	// ExtraGrace is what a relaxed pace adds to its wait.
	ExtraGrace time.Duration `json:"extra_grace,omitempty"`
}

// A Message is the way to a message in Discord. Its JSON keys are stored.
type Message struct {
	Token   string `json:"token,omitempty"`
	Channel string `json:"channel,omitempty"`
	ID      string `json:"id,omitempty"`
}

// Deadline is when the season stops waiting for rounds that only their players can finish.
func (c Closing) Deadline() time.Time { return c.At.Add(seasonGrace + c.ExtraGrace).Time() }

// Overdue reports whether its deadline has come.
func (c Closing) Overdue(now time.Time) bool { return !now.Before(c.Deadline()) }

// EndSeason closes the season with this number to new stakes, and begins the next.
func (l League) EndSeason(ctx context.Context, who casino.Caller, number int, answer Message) (Closing, error) {
	cal, err := l.manage(ctx, who, func(tx *casino.Tx, cal *Calendar) error {
		switch {
		case !tx.House.League:
			return casino.Refusal{Reason: casino.NoLeague}
		case tx.House.Season != number:
			return casino.Refusal{Reason: casino.SeasonOver, Season: number}
		case cal.Closing != nil && cal.Closing.NamedAt == 0:
			return casino.Refusal{Reason: casino.SeasonClosing, Season: cal.Closing.Season}
		}
		if err := oweWinners(tx, cal); err != nil {
			return err
		}
		cal.Closing = nextSeason(tx, tx.Now())
		cal.Closing.By, cal.Closing.Message, cal.Closing.CheckAt = tx.Me.ID, answer, tx.Now().Add(answerGrace)
		return nil
	})
	if err != nil {
		return Closing{}, err
	}
	return *cal.Closing, nil
}

// nextSeason begins a season, and returns the closing of the one that it follows.
func nextSeason(tx *casino.Tx, at bank.Millis) *Closing {
	tx.House.Season, tx.House.SeasonStake = tx.House.Season+1, 0
	return &Closing{Season: tx.House.Season - 1, At: at, CheckAt: tx.Now(), ExtraGrace: tx.House.Timer(seasonGrace) - seasonGrace}
}

// EndTerm ends a season whose term has run out. One in which nobody has a rank or a stake goes on for another term.
func (l League) EndTerm(ctx context.Context, guild casino.GuildID) error {
	return l.attend(ctx, guild, func(tx *casino.Tx, cal *Calendar) error {
		if cal.Closing != nil || !cal.TermOver(tx.Now().Time()) {
			return nil
		}
		// The last moment of the term, which puts the season's win in that week's recap.
		at := cal.SeasonEnds - 1
		cal.SeasonEnds = cal.Term.endAfter(tx)
		if !tx.House.League {
			return nil
		}
		season, err := seasonOf(casino.Books(tx), tx.House, tx.House.Season)
		if err != nil {
			return err
		}
		held, err := casino.Books(tx).HeldInSeason(guild, tx.House.Season)
		if held || len(season.Friends)+len(season.House) > 0 {
			cal.Closing = nextSeason(tx, at)
		}
		return err
	})
}
