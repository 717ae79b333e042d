package casino

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/internal/bank"
)

// A House is a server's rules and limits. Direct messages play by the defaults.
type House struct {
	bank.House
}

func houseOf(tx *bank.Tx, guild GuildID) (House, error) {
	h, err := tx.House(guild)
	if errors.Is(err, bank.ErrNotFound) {
		return House{bank.House{Guild: guild, Season: 1, MinBet: 1, MaxBet: MaxAmount, StartingStake: 1000, Daily: 100}}, nil
	}
	return House{h}, err
}

// Book returns the season whose bankrolls are in play, or 0 for the classic ones.
func (h House) Book() int {
	if h.League {
		return h.Season
	}
	return 0
}

// OpeningStake returns what a new bankroll starts on. In a league it is fixed
// for the season once anyone has had it.
func (h House) OpeningStake() int64 {
	if h.League && h.SeasonStake != 0 {
		return h.SeasonStake
	}
	return h.StartingStake
}

// Open reports whether a game may be played for chips.
func (h House) Open(g Game) bool { return !slices.Contains(strings.Fields(h.ClosedGames), string(g)) }

func (h House) allows(g Game) error {
	if !h.Open(g) {
		return refusef("%s is not played for chips in this server. A manager can open it with `/house limits`.", g.Title())
	}
	return nil
}

// A Change is one entry in a server's record of what its managers did.
type Change = bank.Change

// A HouseRecord is a server's rules with the latest changes to them.
type HouseRecord struct {
	House
	Changes []Change
}

// House returns a server's rules and its latest changes, newest first.
func (c *Casino) House(ctx context.Context, guild GuildID) (HouseRecord, error) {
	return view(ctx, c, func(tx *bank.Tx) (record HouseRecord, err error) {
		if record.House, err = houseOf(tx, guild); err != nil {
			return record, err
		}
		record.Changes, err = tx.Changes(guild, 8)
		return record, err
	})
}

// SetLeague switches a server to league or classic rules. Both sets of
// bankrolls are kept, and open rounds finish under the rules they began with.
func (c *Casino) SetLeague(ctx context.Context, who Caller, league bool) (House, error) {
	return manage(ctx, c, who, func(v *visit) (House, error) {
		name := "classic"
		if league {
			name = "league"
		}
		if v.house.League == league {
			return House{}, refusef("This server already plays by %s rules.", name)
		}
		v.house.League = league
		return v.house, v.saveHouse("switched to "+name+" rules", 0)
	})
}

func (v *visit) saveHouse(what string, subject bank.MemberID) error {
	if err := v.tx.SaveHouse(v.house.House); err != nil {
		return err
	}
	return v.tx.RecordChange(v.member, what, subject)
}

// Limits are changes to a house's limits. Zero amounts and missing games stay as they are.
type Limits struct {
	MinBet, MaxBet, StartingStake, Daily int64
	Open                                 map[Game]bool
}

// A LimitChange is a house with its new limits, and what changed in words.
type LimitChange struct {
	House
	What string
}

// SetLimits changes a server's limits. Stakes already placed stand.
func (c *Casino) SetLimits(ctx context.Context, who Caller, limits Limits) (LimitChange, error) {
	return manage(ctx, c, who, func(v *visit) (LimitChange, error) {
		h := &v.house
		what := h.apply(limits)
		switch {
		case what == "":
			return LimitChange{}, Refusal("Those are the limits already. `/house limits` alone shows them all.")
		case h.MinBet > h.MaxBet:
			return LimitChange{}, refusef("The smallest bet, %s, would be above the largest, %s. Change both at once.",
				Chips(h.MinBet), Chips(h.MaxBet))
		case h.League && h.SeasonStake != 0 && h.MinBet > h.SeasonStake:
			return LimitChange{}, refusef("This season's stake of %s would not cover the smallest bet, %s. "+
				"Lower `smallest`, or end the season first with `/house season`.", Chips(h.SeasonStake), Chips(h.MinBet))
		case h.MinBet > h.StartingStake:
			return LimitChange{}, refusef("A starting stake of %s would not cover the smallest bet, %s. Pick a smaller bet or a larger stake.",
				Chips(h.StartingStake), Chips(h.MinBet))
		}
		return LimitChange{*h, what}, v.saveHouse(what, 0)
	})
}

// apply changes the limits and returns what changed, in words.
func (h *House) apply(limits Limits) string {
	var changes, closed []string
	set := func(name string, limit *int64, to int64) {
		if to != 0 && to != *limit {
			*limit = to
			changes = append(changes, fmt.Sprintf("set the %s to %s", name, Chips(to)))
		}
	}
	set("smallest bet", &h.MinBet, limits.MinBet)
	set("largest bet", &h.MaxBet, limits.MaxBet)
	set("starting stake", &h.StartingStake, limits.StartingStake)
	set("daily amount", &h.Daily, limits.Daily)
	for _, game := range Games() {
		open, named := limits.Open[game]
		switch {
		case !named || open == h.Open(game):
			open = h.Open(game)
		case open:
			changes = append(changes, "opened "+game.Title())
		default:
			changes = append(changes, "closed "+game.Title())
		}
		if !open {
			closed = append(closed, string(game))
		}
	}
	h.ClosedGames = strings.Join(closed, " ")
	return strings.Join(changes, "; ")
}
