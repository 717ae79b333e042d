package table

import (
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// What a button may ask of the private view, each with a number.
const (
	askAllIn = "all-in" // in this step
	askHand  = "hand"   // to look back at, once the match is over
)

// buttons returns the rows of a match in play. The channel's are those of the seat to act, and a seat's own are off until its turn.
// They keep their rows meanwhile, so that a second tap does not land on Stand up.
func (s state) buttons(t match.Table) (rows [][]bot.Button) {
	switch {
	case s.Hand.Stage == draw.Showdown:
		ready := t.Private && s.Seats[t.Seat].Ready
		row := cards.DisabledIf(s.Paused || ready, cards.Styled(t.Button("Ready", readyMove), bot.Success))
		return [][]bot.Button{append(row, s.seatButtons(t)...)}
	case s.Hand.Stage == draw.Drawing && t.Private && slices.Contains(s.Hand.Waiting(), t.Seat):
		rows = s.drawButtons(t)
	case s.Hand.Stage == draw.Drawing:
	case !t.Private || s.Hand.Turn == t.Seat:
		rows = s.betButtons(t)
	case s.Hand.Players[t.Seat].Live():
		rows = [][]bot.Button{
			cards.DisabledIf(true, t.Button("Fold", foldMove), t.Button("Call", callMove)),
			cards.DisabledIf(true, t.Button("Raise", raiseMove)),
		}
	}
	return append(rows, s.seatButtons(t))
}

func raiseLabel(t draw.Table) string {
	if t.HighBet() == 0 {
		return "Bet"
	}
	return "Raise to"
}

func (s state) betButtons(t match.Table) [][]bot.Button {
	choices := s.Hand.Choices()
	allIn := cards.Styled(t.AskButton("All in", withNumber(askAllIn, s.Step)), bot.Danger)
	fold, call := t.Button("Fold", foldMove), cards.Styled(t.Button("Check", callMove), bot.Success)
	fold.Disabled = choices.Call == 0
	if s.callIsAllIn() {
		call = allIn
	}
	if choices.Call > 0 {
		call.Label = "Call " + number(choices.Call)
	}
	rows := [][]bot.Button{{fold, call}}
	if choices.Least > 0 {
		rows[0] = append(rows[0], allIn)
	}
	if choices.Least < choices.Most {
		var raises []bot.Button
		for _, to := range slices.Compact([]int64{choices.Least, s.Hand.PotRaise(100)}) {
			if to < choices.Most {
				raises = append(raises, t.Button(raiseLabel(s.Hand.Table)+" "+number(to), withNumber(raiseMove, to)))
			}
		}
		rows = append(rows, append(raises, t.FormButton("Other…", typedMove)))
	}
	for _, row := range rows {
		cards.DisabledIf(s.Paused, row...)
	}
	return rows
}

func (s state) callIsAllIn() bool { return s.Hand.Choices().Call == s.Hand.Players[s.Hand.Turn].Stack }

// allInMove is the move that puts in all that the seat to act has left.
func (s state) allInMove() string {
	if s.callIsAllIn() {
		return callMove
	}
	return withNumber(raiseMove, s.Hand.Choices().Most)
}

// allInButtons ask once more. Yes is no wider than Fold, so that in no row can it lie where Call or All in just was.
func (s state) allInButtons(t match.Table) [][]bot.Button {
	return [][]bot.Button{{cards.Styled(t.PrivateButton("Never mind"), bot.Plain)}, {cards.Styled(t.Button("Yes", s.allInMove()), bot.Danger)}}
}

func (s state) drawButtons(t match.Table) [][]bot.Button {
	own := s.Hand.Holdings[t.Seat]
	var holds []bot.Button
	for _, card := range inOrder(own.Cards) {
		i := slices.Index(own.Cards[:], card)
		button := t.Button(card.Symbol(), withNumber(holdMove, i))
		if own.Hold.Keeps(i) {
			button = cards.Styled(t.Button("✓ "+card.Symbol(), withNumber(throwMove, i)), bot.Success)
		}
		holds = append(holds, button)
	}
	tooMany := draw.Swaps(own.Hold) > draw.MaxDraw
	return [][]bot.Button{cards.DisabledIf(s.Paused, holds...), cards.DisabledIf(s.Paused || tooMany, t.SubmitButton("Draw", drawMove))}
}

// seatButtons do not depend on whose turn it is. Stand up keeps its place, so that a second tap cannot undo it,
// and never comes first, where a second tap on Ready, Fold or Yes may land.
func (s state) seatButtons(t match.Table) (row []bot.Button) {
	concerns := func(seat int) bool { return s.isPerson(seat) && !s.Broke(seat) && (!t.Private || seat == t.Seat) }
	var seated, leaving bool
	for seat := range s.Seats {
		seated = seated || concerns(seat) && !s.Seats[seat].Leaving()
		leaving = leaving || concerns(seat) && s.Seats[seat].Leaving()
	}
	own, show := t.PrivateButton("My hand"), "Show"
	if t.Private {
		own, show = cards.Styled(t.PrivateButton("Refresh"), bot.Plain), "Show last" // beside the cards of this hand
	}
	row = append(row, own)
	row = append(row, cards.DisabledIf(!seated, t.AnyStepButton("Stand up", standMove))...)
	if leaving {
		row = append(row, cards.Styled(t.AnyStepButton("Sit in", sitMove), bot.Success))
	}
	crowded := leaving && !t.Private // a fifth button would take another row on a phone, and the winner has it in their own view
	if winner, ok := s.MayShow(); ok && concerns(winner) && s.Hand.Stage == draw.FirstBets && !crowded {
		row = append(row, t.AnyStepButton(show, withNumber(showMove, len(s.Past))))
	}
	return append(row, t.RulesButton())
}
