package draw

import (
	"cmp"
	"math"
)

// Habits count what everyone has seen a seat choose. The timer's moves are left out.
type Habits struct {
	Opens    Tally `json:"opens,omitzero"`    // made the first bet or raise of a round
	Reraises Tally `json:"reraises,omitzero"` // raised another's
	Folds    Tally `json:"folds,omitzero"`    // folded to one
	Pats     Tally `json:"pats,omitzero"`     // drew no cards
}

// A Tally is how many times something was done, of how many chances.
type Tally struct {
	Times   int `json:"times"`
	Chances int `json:"chances"`
}

func (t *Tally) add(done bool) {
	t.Times += oneIf(done)
	t.Chances++
}

// rate estimates how often the thing is done. What is usual counts for as much as a few chances.
func (t Tally) rate(usual float64) float64 {
	const chances = 3
	return (float64(t.Times) + chances*usual) / float64(t.Chances+chances)
}

// note adds a seat's part in a finished hand.
func (h *Habits) note(log []Action, seat int) {
	opened := false
	for _, a := range log {
		switch {
		case a.Seat != seat || a.Absent || a.Verb == Blind:
		case a.Verb == Swap:
			h.Pats.add(a.Cards == 0)
		case opened:
			h.Reraises.add(a.Raises())
			h.Folds.add(a.Verb == Fold)
		default:
			h.Opens.add(a.Raises())
		}
		opened = a.Verb != Swap && (opened || a.Raises())
	}
}

// How often a sound player does each thing.
const usualReraises, usualFolds, usualPats = 0.14, 0.5, 0.008

// usualOpens is how often a sound player opens, by the number of seats that are live.
var usualOpens = [...]float64{2: 0.5, 3: 0.38, 4: 0.3, 5: 0.25}

// A reading is what a regular makes of a sight: the grades that its own hand may end on, and what each rival may hold.
type reading struct {
	Sight
	own    byGrade
	rivals []rival
}

// A rival is a live opponent's likely hands. Before the draw they are weights on the starts, and after it on the grades.
type rival struct {
	seat   int
	habits Habits
	hands  byGrade
	live   int // how many seats were, when it acted
	drawn  bool
	raised bool // in this round
}

func readTable(s Sight) reading {
	r := reading{Sight: s}
	if s.Stage == FirstBets {
		r.own = prospects().ends[startOf(s.Cards)]
	} else {
		r.own[gradeOf(Rate(s.Cards))] = 1
	}
	for _, seat := range s.Live() {
		if seat != s.Seat {
			r.rivals = append(r.rivals, readRival(s, seat))
		}
	}
	return r
}

// readRival starts from every hand that can be dealt, and narrows them by each thing that the seat has done.
func readRival(s Sight, seat int) rival {
	r := rival{seat: seat, habits: s.Habits[seat], hands: prospects().dealt}
	for _, p := range s.Players {
		r.live += oneIf(!p.Out)
	}
	var pot float64
	var raises int // by anyone, in the round
	for _, a := range s.Log {
		price := float64(a.Chips) / cmp.Or(pot, 1)
		switch {
		case a.Verb == Swap && a.Seat == seat:
			r.draw(a)
			raises = 0
		case a.Seat != seat || a.Absent:
		case a.Raises():
			r.raise(price, raises)
		case a.Verb == Call:
			r.hands = r.best(r.stayShare(price, raises), 0.05)
			r.doubtBest(raises)
		case a.Verb == Check:
			r.doubtBest(raises)
		}
		r.hands.normalise()
		r.live -= oneIf(a.Verb == Fold)
		raises += oneIf(a.Raises())
		pot += float64(a.Chips)
	}
	return r
}

// raiseShare returns the share of its hands with which the rival raises, after so many raises in the round.
func (r rival) raiseShare(earlier int) float64 {
	if earlier == 0 {
		return r.habits.Opens.rate(usualOpens[min(r.live, len(usualOpens)-1)])
	}
	return r.habits.Reraises.rate(usualReraises)
}

// raise keeps the best hands, and some of the rest as bluffs. A seat that is always raising may hold anything.
func (r *rival) raise(price float64, earlier int) {
	share := r.raiseShare(earlier)
	if price > 2 {
		share *= max(share, math.Sqrt(2/price)) // few risk much more than the pot without a hand
	}
	if r.raised {
		share = math.Sqrt(share) // its hands were the best already
	}
	bluffs := share * share * 0.8
	if r.drawn {
		bluffs = share * 0.5
	}
	r.hands, r.raised = r.best(share*0.75, bluffs), true
}

// doubtBest makes the hands that would often have raised less likely.
func (r *rival) doubtBest(earlier int) {
	for i, weight := range r.best(r.raiseShare(earlier)*0.75, 0) {
		r.hands[i] -= weight * 0.7
	}
}

// draw turns starts into grades. A start for which the advice is another number of cards is unlikely, but may be a disguise.
func (r *rival) draw(a Action) {
	p := prospects()
	disguise := [MaxDraw + 1]float64{r.habits.Pats.rate(usualPats), 0.04, 0.06, 0.02}[a.Cards]
	var grades byGrade
	for start, weight := range r.hands {
		if !a.Absent && a.Cards != p.swaps[start] {
			weight *= disguise
		}
		if a.Cards == 0 {
			grades[p.patGrade[start]] += weight
			continue
		}
		for grade, share := range p.ends[start] {
			grades[grade] += weight * share
		}
	}
	r.hands, r.drawn, r.raised = grades, true, false
}

// best returns the weights of the strongest share of the rival's hands, with a fraction of the rest.
func (r rival) best(share, rest float64) (kept byGrade) {
	left := share * r.hands.sum()
	for i := len(r.hands) - 1; i >= 0; i-- {
		taken := min(r.hands[i], left)
		kept[i] = taken + (r.hands[i]-taken)*min(rest, 1)
		left -= taken
	}
	return kept
}

// stayShare returns the share of its hands with which the rival pays a price, as a part of the pot, after so many raises.
func (r rival) stayShare(price float64, raises int) float64 {
	folds := min(price, 0.9) // enough that no bluff gains
	switch {
	case r.raised:
		folds *= 0.7
	case !r.drawn && raises > 0:
		folds = math.Sqrt(folds) * 0.85 // most hands dealt are worthless
	}
	return 1 - min(folds*r.habits.Folds.rate(usualFolds)/usualFolds, 0.9)
}

// staying returns the chance that the rival pays what it owes and ends on each grade.
func (r rival) staying(owed, pot float64, raises int) byGrade {
	hands := r.best(r.stayShare(owed/pot, raises), 0)
	if r.drawn {
		return hands
	}
	var grades byGrade
	for start, weight := range hands {
		for grade, share := range &prospects().ends[start] {
			grades[grade] += weight * share
		}
	}
	return grades
}
