package draw

import "slices"

// A Pot is the chips that one set of live seats played for.
type Pot struct {
	Chips   int64 `json:"chips"`
	Seats   []int `json:"seats"`   // that could win it, from the dealer's left
	Winners []int `json:"winners"` // in the same order
}

// Share returns what a seat takes from the pot. Odd chips go one each, from the dealer's left.
func (p Pot) Share(seat int) int64 {
	place, winners := int64(slices.Index(p.Winners, seat)), int64(len(p.Winners))
	if place < 0 {
		return 0
	}
	return p.Chips/winners + int64(oneIf(place < p.Chips%winners))
}

// payPots ends the hand. Each amount that a live seat has paid tops a pot, which the best hand among those who paid as much takes.
func (h *Hand) payPots(end Stage) {
	h.Stage = end
	var floor int64
	for seats := h.Live(); len(seats) > 0; {
		ceiling := h.Players[seats[0]].Paid
		for _, seat := range seats {
			ceiling = min(ceiling, h.Players[seat].Paid)
		}
		pot := Pot{Seats: seats, Winners: h.best(seats)}
		for _, p := range h.Players {
			pot.Chips += min(p.Paid, ceiling) - min(p.Paid, floor)
		}
		for _, seat := range pot.Winners {
			h.Players[seat].Stack += pot.Share(seat)
		}
		h.Pots = append(h.Pots, pot)
		seats = slices.DeleteFunc(slices.Clone(seats), func(seat int) bool { return h.Players[seat].Paid == ceiling })
		floor = ceiling
	}
}

// best returns those of some seats that hold the strongest hand.
func (h Hand) best(seats []int) (winners []int) {
	var top Strength
	for _, seat := range seats {
		switch strength := Rate(h.Holdings[seat].Cards); {
		case strength > top:
			top, winners = strength, []int{seat}
		case strength == top:
			winners = append(winners, seat)
		}
	}
	return winners
}
