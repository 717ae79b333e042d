package casino

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/typed"
)

// A House is a server's rules and limits. Direct messages play by the defaults.
type House struct {
	bank.House
}

func houseOf(loaded *bank.Loaded, guild GuildID) House {
	if loaded.House.Season == 0 {
		return House{bank.House{Guild: guild, Season: 1, MinBet: 1, MaxBet: typed.MaxAmount, StartingStake: 1000, Daily: 100}}
	}
	return House{loaded.House}
}

func readHouse(tx *bank.Tx, guild GuildID) (House, error) {
	loaded, err := tx.Load(guild, 0)
	return houseOf(loaded, guild), err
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

// RanksOwnChips reports whether the season in play is ranked by what players win from the house with their own chips.
func (h House) RanksOwnChips() bool { return h.League && h.Season >= h.OwnFrom }

// Open reports whether a game may be played for chips.
func (h House) Open(game string) bool { return !slices.Contains(strings.Fields(h.ClosedGames), game) }

// Allows refuses a game that may not be played for chips.
func (h House) Allows(game string) error {
	if !h.Open(game) {
		return Refusal{Reason: GameClosed, Game: game}
	}
	return nil
}

// A HouseRecord is a server's rules with the latest changes to them, newest first.
type HouseRecord struct {
	House
	Changes []Change
}

// House returns a server's rules and its latest changes.
func (c *Casino) House(ctx context.Context, guild GuildID) (HouseRecord, error) {
	return view(ctx, c, func(tx *bank.Tx) (record HouseRecord, err error) {
		record.House, err = readHouse(tx, guild)
		if err != nil {
			return record, err
		}
		record.Changes, err = decodeChanges(tx.Changes(guild, 8))
		return record, err
	})
}

// SetLeague switches a server to league or classic rules. Both sets of
// bankrolls are kept, and open rounds finish under the rules they began with.
func (c *Casino) SetLeague(ctx context.Context, who Caller, league bool) (House, error) {
	return manage(ctx, c, who, func(tx *Tx) (House, error) {
		switch {
		case tx.House.League && league:
			return House{}, Refusal{Reason: AlreadyLeague}
		case !tx.House.League && !league:
			return House{}, Refusal{Reason: AlreadyClassic}
		}
		tx.House.League = league
		tx.bank.SaveHouse(tx.House.House)
		return tx.House, tx.recordChange(Facts{League: &league}, 0)
	})
}

// Limits are changes to a house's limits. Zero amounts and missing games stay as they are. The JSON keys are stored.
type Limits struct {
	MinBet        int64           `json:"min_bet,omitempty"`
	MaxBet        int64           `json:"max_bet,omitempty"`
	StartingStake int64           `json:"starting_stake,omitempty"`
	Daily         int64           `json:"daily,omitempty"`
	Open          map[string]bool `json:"open,omitempty"`
}

// A LimitChange is a house with its new limits, and those of them that changed.
type LimitChange struct {
	House
	Changed Limits
}

// SetLimits changes a server's limits. Stakes already placed stand.
func (c *Casino) SetLimits(ctx context.Context, who Caller, limits Limits) (LimitChange, error) {
	return manage(ctx, c, who, func(tx *Tx) (LimitChange, error) {
		h, before := &tx.House, tx.House
		changed := h.apply(limits)
		switch {
		case *h == before:
			return LimitChange{}, Refusal{Reason: SameLimits}
		case h.MinBet > h.MaxBet:
			return LimitChange{}, Refusal{Reason: SmallestOverLargest, Chips: h.MinBet, Limit: h.MaxBet}
		case h.League && h.SeasonStake != 0 && h.MinBet > h.SeasonStake:
			return LimitChange{}, Refusal{Reason: SmallestOverSeasonStake, Chips: h.MinBet, Limit: h.SeasonStake}
		case h.MinBet > h.StartingStake:
			return LimitChange{}, Refusal{Reason: SmallestOverStake, Chips: h.MinBet, Limit: h.StartingStake}
		}
		tx.bank.SaveHouse(h.House)
		return LimitChange{*h, changed}, tx.recordChange(Facts{Limits: &changed}, 0)
	})
}

// apply changes the limits, and returns those that were different.
func (h *House) apply(limits Limits) Limits {
	set := func(limit *int64, to int64) int64 {
		if to == 0 || to == *limit {
			return 0
		}
		*limit = to
		return to
	}
	changed := Limits{
		set(&h.MinBet, limits.MinBet), set(&h.MaxBet, limits.MaxBet), set(&h.StartingStake, limits.StartingStake), set(&h.Daily, limits.Daily),
		map[string]bool{},
	}
	closed := slices.DeleteFunc(strings.Fields(h.ClosedGames), func(game string) bool { return limits.Open[game] })
	for _, game := range slices.Sorted(maps.Keys(limits.Open)) {
		if open := limits.Open[game]; open != h.Open(game) {
			changed.Open[game] = open
			if !open {
				closed = append(closed, game)
			}
		}
	}
	h.ClosedGames = strings.Join(closed, " ")
	return changed
}

// SetPace has a server's games double their timers, or stop doing so.
func (c *Casino) SetPace(ctx context.Context, who Caller, relaxed bool) error {
	return c.Manage(ctx, who, func(tx *Tx) error {
		if tx.House.Relaxed == relaxed {
			return Refusal{Reason: SamePace}
		}
		tx.House.Relaxed = relaxed
		Books(tx).SaveHouse(tx.House.House)
		return tx.recordChange(Facts{Relaxed: &relaxed}, 0)
	})
}
