package duel

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

const duelHead = 54

// duelTable returns felt of some height under a headline, which may hold a user's text.
func duelTable(feltHeight int, headline string) canvas.Indexed {
	c := canvas.NewTable(duelHead, feltHeight)
	c.Pen(canvas.Bold, 32, canvas.Brass).WriteFitted(canvas.Width-2*canvas.Margin, headline, canvas.Width/2, 38, canvas.Centred)
	return c
}

const smallCardWidth, smallCardHeight = 54, 64

// smallCard is a rank above a suit, on brass if the card was held.
var smallCard = canvas.Memoize(func(face heldCard) canvas.Indexed {
	c := canvas.NewCanvas(smallCardWidth, smallCardHeight, canvas.Felt)
	defer c.Recycle()
	ground, ink, rank := canvas.Ivory, canvas.Ink, face.card.Rank().String()
	if face.held {
		ground = canvas.Brass
	}
	c.DrawRoundedRectangle(0, 0, smallCardWidth, smallCardHeight, 6)
	c.FillWith(ground)
	if suit := face.card.Suit(); suit == poker.Hearts || suit == poker.Diamonds {
		ink = canvas.Red
	}
	if c.SetColor(ink); face.card == poker.Joker {
		rank = "Jk"
	} else {
		cards.DrawSuit(c, face.card.Suit(), smallCardWidth/2, 46, 26)
	}
	c.Pen(canvas.Bold, 28, ink).Write(rank, smallCardWidth/2, 27, canvas.Centred)
	return c.ToIndexed()
})

type heldCard struct {
	card poker.Card
	held bool
}

// drawDuelHand draws what the best hold, and each that was played, made of the
// hand in play. Held cards are raised.
func drawDuelHand(d poker.Duel, names []string) ([]byte, error) {
	const rowHeight, mostRows, textLeft = 92, 4, canvas.Margin + 5*(smallCardWidth+3) + 10
	const textWidth = canvas.Width - canvas.Margin - textLeft
	game, deal, holds := d.Game(), d.Deals[d.Hand], holdsPlayed(d)
	advice, headline := game.Advise(deal.Hand()), fmt.Sprintf("Hand %d of %d", d.Hand+1, poker.DuelHands)
	if len(holds) > mostRows {
		holds, headline = holds[:mostRows], fmt.Sprintf("%s · %d of %d holds", headline, mostRows, len(holds))
	}
	c := duelTable(len(holds)*rowHeight+8, headline)
	defer c.Recycle()
	for i, h := range holds {
		top, final := duelHead+10+i*rowHeight, deal.Draw(h.hold)
		for j, card := range final {
			y := top + 14
			if h.hold.Keeps(j) {
				y = top + 2
			}
			c.Stamp(smallCard(heldCard{card, h.hold.Keeps(j)}), canvas.Margin+j*(smallCardWidth+3), y)
		}
		var holders []string
		for _, seat := range h.seats {
			holders = append(holders, names[seat])
		}
		if len(holders) > 3 {
			holders = []string{fmt.Sprint(len(holders), " players")}
		}
		worth := c.Pen(canvas.Regular, 20, canvas.Ivory)
		if advice.IsBest(h.hold) {
			worth = c.Pen(canvas.Bold, 20, canvas.Brass)
		}
		result, pen := game.Judge(final), c.Pen(canvas.Bold, 24, canvas.Ivory)
		pen.WriteFitted(textWidth, cmp.Or(strings.Join(holders, ", "), "Nobody"), textLeft, top+22, canvas.FlushLeft)
		c.Pen(canvas.Regular, 22, canvas.Ivory).WriteFitted(textWidth, paysText(result), textLeft, top+49, canvas.FlushLeft)
		worth.Write(worthText(advice, h.hold), textLeft, top+74, canvas.FlushLeft)
	}
	return c.PNG()
}

// drawDuel draws a row for each player, best first: each hand's pay, on brass
// and underlined if it was held best, then the total, the value given away and the luck.
func drawDuel(d poker.Duel, names []string, headline string) ([]byte, error) {
	const rowHeight, mostRows, top, keyHeight = 38, 8, duelHead + 34, 34
	const handsLeft, pitch, wonRight, skillRight, luckRight = 176, 38, 410, 505, canvas.Width - canvas.Margin
	game, scores, places, seats := d.Game(), d.Scores(), d.Standings(), seatsByPlace(d)
	rows := min(len(seats), mostRows)
	c := duelTable(top-duelHead+rows*rowHeight+keyHeight, headline)
	defer c.Recycle()

	label := c.Pen(canvas.Regular, 19, canvas.Ivory)
	label.Write("Each hand paid", handsLeft+poker.DuelHands*pitch/2, top-10, canvas.Centred)
	label.Write("Won", wonRight, top-10, canvas.FlushRight)
	label.Write("Skill", skillRight, top-10, canvas.FlushRight)
	label.Write("Luck", luckRight, top-10, canvas.FlushRight)
	key := top + rows*rowHeight + 22
	label.Write("Underlined: held best", luckRight, key, canvas.FlushRight)
	if len(seats) > rows {
		label.Write(fmt.Sprintf("and %d more", len(seats)-rows), canvas.Margin, key, canvas.FlushLeft)
	}

	for i, seat := range seats[:rows] {
		y, pen := top+i*rowHeight, c.Pen(canvas.Bold, 22, canvas.Ivory)
		for hand, deal := range d.Deals {
			cell, ground, ink := image.Rect(0, 0, pitch-4, 33).Add(image.Pt(handsLeft+hand*pitch, y)), canvas.FeltDark, pen
			best := game.Advise(deal.Hand()).IsBest(d.Plays[hand][seat].Hold)
			if best {
				ground, ink = canvas.Brass, pen.In(canvas.Ink)
			}
			c.Flood(cell, ground)
			if best {
				c.Flood(image.Rect(cell.Min.X+7, y+27, cell.Max.X-7, y+30), canvas.Ink)
			}
			ink.WriteFitted(cell.Dx(), strconv.FormatInt(d.Result(hand, seat).Pay, 10), cell.Min.X+cell.Dx()/2, y+23, canvas.Centred)
		}
		if places[seat] == 1 {
			pen = pen.In(canvas.Brass)
		}
		score := scores[seat]
		pen.Write(pen.Legible(names[seat], handsLeft-canvas.Margin-8), canvas.Margin, y+24, canvas.FlushLeft)
		pen.Write(strconv.FormatInt(score.Won, 10), wonRight, y+24, canvas.FlushRight)
		pen.WriteFitted(skillRight-wonRight-8, skillText(score), skillRight, y+24, canvas.FlushRight)
		pen.WriteFitted(luckRight-skillRight-8, luckText(score), luckRight, y+24, canvas.FlushRight)
	}
	return c.PNG()
}
