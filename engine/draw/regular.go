package draw

import (
	"github.com/saloon/saloon/engine/poker"
)

// A Sight is all that one seat can see, and all that a regular is given.
type Sight struct {
	Table
	Seat   int
	Cards  poker.Hand
	Habits []Habits // by seat, from the finished hands
}

// Sight returns what a seat can see.
func (m Match) Sight(seat int) Sight {
	s := Sight{Table: m.Hand.Table, Seat: seat, Cards: m.Hand.Holdings[seat].Cards}
	for _, other := range m.Seats {
		s.Habits = append(s.Habits, other.Habits)
	}
	return s
}

// A Temperament is a regular's way of playing. All weigh a hand in the same way, and differ in what they then dare.
type Temperament struct {
	optimism  float64 // multiplies what it expects a pot to bring
	raiseWith float64 // the least chance of winning, once called, with which it raises for value
	sizes     []int64 // its raises, in percent of the pot
	bluffs    int     // percent of its chances to bluff that it takes
	traps     int     // percent of its strongest hands that it checks, hoping to raise
	patBluffs int     // percent of its worthless hands with which it stands pat
}

// The temperaments of the house's regulars.
var (
	// Cautious folds when in doubt, bets small, and all but never bluffs.
	Cautious = Temperament{optimism: 0.85, raiseWith: 0.68, sizes: []int64{50}, bluffs: 8}
	// Bold calls too much, bets the pot, bluffs often, and may stand pat on nothing.
	Bold = Temperament{optimism: 1.3, raiseWith: 0.42, sizes: []int64{100}, bluffs: 85, patBluffs: 20}
	// Shrewd plays the odds, sizes its bets to its rivals, and checks some of its best hands to raise.
	Shrewd = Temperament{optimism: 1.08, raiseWith: 0.5, sizes: []int64{60, 100}, bluffs: 40, traps: 25}
)

func chance(percent int, whim poker.Source) bool { return whim.IntN(100) < percent }

// Hold returns the cards that the temperament keeps. It takes its whims from a source of its own.
func (t Temperament) Hold(s Sight, whim poker.Source) poker.Hold {
	hold, plan := Advise(s.Cards)
	live := s.Live()
	canBluff := len(live) == 2 && !s.Players[live[0]].AllIn() && !s.Players[live[1]].AllIn()
	if plan == KeepHighest && canBluff && chance(t.patBluffs, whim) {
		return poker.HoldAll
	}
	return hold
}

// Move returns what the temperament does on its turn.
func (t Temperament) Move(s Sight, whim poker.Source) Move {
	choices, read := s.Choices(), readTable(s)
	optimism := t.optimism * s.positionFactor()
	call := read.outlook(s.Players[s.Seat].Bet + choices.Call)

	move, best := Move{Verb: Call}, call.profit(optimism)
	if choices.Call > 0 && best < 0 {
		move, best = Move{Verb: Fold}, 0
	}
	trapping := s.Stage == LastBets && choices.Call == 0 && call.chance > 0.9 && !s.lastToAct() && chance(t.traps, whim)
	if choices.Least == 0 || trapping {
		return move
	}
	if call.chance < 0.4 {
		to := s.raiseTo(t.sizes[0])
		if bluff := read.outlook(to); t.bluffsWith(s, (bluff.profit(1)-max(call.profit(1), 0))/bluff.cost, whim) {
			return Move{Verb: Raise, To: to}
		}
	}
	for _, percent := range t.sizes {
		to := s.raiseTo(percent)
		raise := read.outlook(to)
		if raise.chance >= t.raiseWith-s.openingAllowance() && raise.profit(optimism) > best {
			move, best = Move{Verb: Raise, To: to}, raise.profit(optimism)
		}
	}
	return move
}

// bluffsWith reports whether to make a bluff that is expected to gain some part of its cost.
// One that loses a little is worth making now and then, for the calls that it earns good hands.
func (t Temperament) bluffsWith(s Sight, gain float64, whim poker.Source) bool {
	draw, drew := s.Swapped(s.Seat)
	switch {
	case gain < -0.15:
		return false
	case drew && draw.Cards == 0 && s.HighBet() == 0:
		return true
	case gain > 0.1:
		return chance(2*t.bluffs, whim)
	case s.HighBet() > s.BigBlind:
		return chance(t.bluffs/3, whim)
	}
	return chance(t.bluffs, whim)
}

// lastToAct reports whether every live rival acts before this seat after the draw.
func (s Sight) lastToAct() bool {
	live := s.Live()
	return live[len(live)-1] == s.Seat
}

// positionFactor is what acting last, or not, does to a hand's worth while a round of betting is still to come.
func (s Sight) positionFactor() float64 {
	switch {
	case s.Stage == LastBets || s.Choices().Least == 0:
		return 1
	case s.lastToAct():
		return 1.03
	}
	return 0.94
}

// openingAllowance lowers the bar for the first raise before the draw, which may take the blinds unopposed.
func (s Sight) openingAllowance() float64 {
	if s.Stage == FirstBets && s.HighBet() <= s.BigBlind {
		return 0.12
	}
	return 0
}

// raiseTo returns a raise of some percent of the pot, in whole small blinds. One that would leave
// little behind becomes all that the seat has, or that any rival could call.
func (s Sight) raiseTo(percent int64) int64 {
	choices, unit := s.Choices(), max(s.BigBlind/2, 1)
	to, limit := (s.PotRaise(percent)+unit/2)/unit*unit, min(choices.Most, s.rivalReach(s.Seat))
	if 5*to > 3*limit {
		to = limit
	}
	return min(max(to, choices.Least), choices.Most)
}

// An outlook is what a regular expects of putting some chips in.
type outlook struct {
	cost, takings float64
	chance        float64 // of winning, if anyone stays in
}

func (o outlook) profit(optimism float64) float64 { return o.takings*optimism - o.cost }

// outlook supposes that the seat goes to some bet, that each rival calls with its better hands, and that betting then stops.
func (r reading) outlook(to int64) outlook {
	own := r.Players[r.Seat]
	cost, paid := to-own.Bet, own.Paid+to-own.Bet
	pot := float64(cost)
	for _, p := range r.Players {
		pot += float64(min(p.Paid, paid))
	}

	var passes, brings [MaxSeats]byGrade // for each rival: the chance that a grade gets past it, and the chips that it then adds
	allFold := 1.0
	for i, rival := range r.rivals {
		p := r.Players[rival.seat]
		owed := float64(max(min(to, p.reach())-p.Bet, 0))
		ends := rival.staying(owed, pot, oneIf(to > r.BigBlind))
		folds, below := max(1-ends.sum(), 0), 0.0
		for grade, share := range ends {
			beaten := below + share/2
			passes[i][grade], brings[i][grade] = folds+beaten, beaten*owed
			below += share
		}
		allFold *= folds
	}

	o := outlook{cost: float64(cost)}
	var wins float64
	for grade, share := range r.own {
		win, added := 1.0, 0.0
		for i := range r.rivals {
			win, added = win*passes[i][grade], added*passes[i][grade]+win*brings[i][grade]
		}
		wins += share * win
		o.takings += share * (win*pot + added)
	}
	o.chance = (wins - allFold) / (1 - allFold)
	return o
}
