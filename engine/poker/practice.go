package poker

// A Score is how many hands of one kind a player has been graded on, and how
// many of them they played best.
type Score struct{ Hands, Right int }

// Practice deals a hand worth practising. It deals a few dozen and picks one
// by lot, favouring those where a different sort of hold comes close to the
// best, and those whose best hold is of a kind that the player gets wrong.
func (g *Game) Practice(src Source, scores map[Kind]Score) Hand {
	const candidates = 48
	var chosen Hand
	var total float64
	for range candidates {
		hand := g.Deal(src).Hand()
		kind, gap := g.decision(hand)
		score := scores[kind]
		missRate := float64(score.Hands-score.Right+1) / float64(score.Hands+4) // a quarter until we know better
		weight := missRate / (gap + 0.03)
		total += weight
		if lot := float64(src.IntN(256)<<8|src.IntN(256)) / (1 << 16); lot*total < weight {
			chosen = hand
		}
	}
	return chosen
}

// decision returns the kind of a hand's best hold, and the cost of the best
// wrong hold that is not merely the same sort with a card more or less.
func (g *Game) decision(h Hand) (kind Kind, gap float64) {
	a := g.Advise(h)
	_, kind = g.Describe(h, a.best)
	for _, hold := range a.Ranked() {
		if a.IsBest(hold) {
			continue
		}
		if _, other := g.Describe(h, hold); other != kindOdd && (other != kind || kind == kindHigh) {
			return kind, a.Cost(hold)
		}
	}
	return kind, MaxPay
}
