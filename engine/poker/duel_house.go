package poker

// A Temperament is a way of playing a duel.
type Temperament int

// The temperaments of the house's characters.
const (
	Cautious Temperament = iota // holds what is likeliest to pay anything
	Bold                        // holds for the big hands
	Shrewd                      // holds best, but is tempted one time in three
)

// HouseMove returns a temperament's draw to the hand in play. It reads only the
// five cards dealt, and takes its whims from a source of its own.
func (d Duel) HouseMove(t Temperament, whim Source) DuelMove {
	g := d.Game()
	a := g.Advise(d.Deals[d.Hand].Hand())
	hold := a.Best()
	switch t {
	case Cautious:
		hold = favourite(g, a, func(pay float64) float64 { return min(pay, 1) })
	case Bold:
		hold = favourite(g, a, func(pay float64) float64 { return pay * pay })
	case Shrewd:
		if rival, ok := rivalHold(a); ok && whim.IntN(3) == 0 {
			hold = rival
		}
	}
	return DuelMove{Keep: hold, Release: HoldAll &^ hold, Draw: true}
}

// favourite returns the hold whose pays have the highest mean appeal, among the
// six most valuable.
func favourite(g *Game, a *Advice, appeal func(pay float64) float64) Hold {
	var chosen Hold
	most, lines := -1.0, g.Lines()
	for _, hold := range a.Ranked()[:6] {
		var mean float64
		for line, exact := range a.Chances(hold)[:len(lines)] {
			mean += float64(ratFloat(exact) * appeal(float64(lines[line].Pay))) // never fused, so alike on every CPU
		}
		if mean > most {
			chosen, most = hold, mean
		}
	}
	return chosen
}
