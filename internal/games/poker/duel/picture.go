package duel

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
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
	ground, ink, rank := canvas.Ivory, cards.Colour(face.card), face.card.Rank().String()
	if face.held {
		ground = canvas.Brass
	}
	c.DrawRoundedRectangle(0, 0, smallCardWidth, smallCardHeight, 6)
	c.FillWith(ground)
	c.SetColor(ink)
	if face.card == poker.Joker {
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

// drawDuelHand draws what each hold made of the hand that is shown. Held cards are raised.
func drawDuelHand(d poker.Duel, names []string, most int) ([]byte, error) {
	const rowHeight, textLeft = 88, canvas.Margin + 5*(smallCardWidth+3) + 10
	const textWidth = canvas.Width - canvas.Margin - textLeft
	plays, headline := playsShown(d), handNumber(d)
	if len(plays) > most {
		plays, headline = plays[:most], fmt.Sprintf("%s · %d of %d holds", headline, most, len(plays))
	}
	c := duelTable(len(plays)*rowHeight+8, headline)
	defer c.Recycle()
	for i, p := range plays {
		top := duelHead + 8 + i*rowHeight
		for j, card := range p.Final {
			y := top + 14
			if p.Held.Keeps(j) {
				y = top + 2
			}
			c.Stamp(smallCard(heldCard{card, p.Held.Keeps(j)}), canvas.Margin+j*(smallCardWidth+3), y)
		}
		var holders []string
		for _, seat := range p.seats {
			holders = append(holders, names[seat])
		}
		if len(holders) > 3 {
			holders = []string{fmt.Sprint(len(holders), " players")}
		}
		c.Pen(canvas.Bold, 24, canvas.Ivory).WriteFitted(textWidth, strings.Join(holders, ", "), textLeft, top+22, canvas.FlushLeft)
		c.Pen(canvas.Bold, 22, canvas.Brass).WriteFitted(textWidth, fmt.Sprintf("+%d · %s", p.points, p.grade()), textLeft, top+49, canvas.FlushLeft)
		c.Pen(canvas.Regular, 20, canvas.Ivory).WriteFitted(textWidth, p.paysText(), textLeft, top+74, canvas.FlushLeft)
	}
	return c.PNG()
}

// drawDuel draws a row for each of the leaders: each hand's points, on brass and underlined if it was held best, and the total.
func drawDuel(d poker.Duel, names []string, headline string) ([]byte, error) {
	const rowHeight, top, keyHeight = 42, duelHead + 34, 34
	const handsLeft, pitch, totalRight = 240, 54, canvas.Width - canvas.Margin
	scores, places, seats := d.Scores(), d.Standings(), seatsByPlace(d)
	rows := min(len(seats), match.MostListed)
	c := duelTable(top-duelHead+rows*rowHeight+keyHeight, headline)
	defer c.Recycle()

	label := c.Pen(canvas.Regular, 19, canvas.Ivory)
	label.Write("Points in each hand", handsLeft+poker.DuelHands*pitch/2, top-10, canvas.Centred)
	label.Write("Total", totalRight, top-10, canvas.FlushRight)
	key := top + rows*rowHeight + 22
	label.Write("Underlined: held best", totalRight, key, canvas.FlushRight)
	if len(seats) > rows {
		label.Write(fmt.Sprintf("and %d more", len(seats)-rows), canvas.Margin, key, canvas.FlushLeft)
	}

	for i, seat := range seats[:rows] {
		y, pen := top+i*rowHeight, c.Pen(canvas.Bold, 24, canvas.Ivory)
		for hand := range d.Deals {
			cell, ink := image.Rect(0, 0, pitch-4, 37).Add(image.Pt(handsLeft+hand*pitch, y)), pen
			c.Flood(cell, canvas.FeltDark)
			if playOf(d, hand, seat).Cost() == 0 {
				ink = pen.In(canvas.Ink)
				c.Flood(cell, canvas.Brass)
				c.Flood(image.Rect(cell.Min.X+9, y+30, cell.Max.X-9, y+33), canvas.Ink)
			}
			ink.WriteFitted(cell.Dx(), strconv.FormatInt(d.Points(hand, seat), 10), cell.Min.X+cell.Dx()/2, y+26, canvas.Centred)
		}
		if places[seat] == 1 {
			pen = pen.In(canvas.Brass)
		}
		pen.Write(pen.Legible(names[seat], handsLeft-canvas.Margin-8), canvas.Margin, y+27, canvas.FlushLeft)
		pen.Write(strconv.FormatInt(scores[seat].Points, 10), totalRight, y+27, canvas.FlushRight)
	}
	return c.PNG()
}
