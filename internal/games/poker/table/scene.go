package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// A scene is all that the picture of the table shows. It holds no card that is face down.
type scene struct {
	title, pot string
	places     []place // by seat
}

// A place is one seat's part of a scene.
type place struct {
	name, stack, note  string
	faceUp             []poker.Card
	faceDown, newCards int // how many lie face down, and how many of those were drawn
	dealer, lit        bool
}

// short writes an amount in the few characters that a picture has room for.
func short(n int64) string {
	if n < 100_000 {
		return number(n)
	}
	return canvas.Short(float64(n))
}

var stageTitles = map[draw.Stage]string{draw.FirstBets: "bets", draw.Drawing: "the draw", draw.LastBets: "last bets"}

func (s state) scene(t match.Table) scene {
	names := t.PictureNames()
	if s.Hand.Over() {
		return pastScene(s.Past[len(s.Past)-1], fmt.Sprintf("Hand %d of %d: showdown", s.Number, s.Hands()), names, false)
	}
	table := s.Hand.Table
	sc := scene{title: fmt.Sprintf("Hand %d of %d: %s", s.Number, s.Hands(), stageTitles[table.Stage]), pot: "Pot " + short(table.Pot())}
	for seat, p := range table.Players {
		at := place{name: names[seat], stack: short(p.Stack), dealer: seat == table.Dealer, lit: table.Stage.Betting() && seat == table.Turn}
		swap, _ := table.Swapped(seat)
		switch {
		case p.Out:
			at.note = s.absence(seat)
		case p.Folded:
			at.note = "folded"
		case at.lit:
			at.note = "to act"
		case p.AllIn() && p.Bet == 0:
			at.note = "all in"
		case table.Stage != draw.Drawing:
			at.note = lastDeed(table.Log, seat)
		}
		if p.Live() {
			at.faceDown, at.newCards = len(poker.Hand{}), swap.Cards
		}
		sc.places = append(sc.places, at)
	}
	return sc
}

// lastDeed words a seat's latest action, if it has one.
func lastDeed(log []draw.Action, seat int) string {
	for _, a := range slices.Backward(log) {
		switch {
		case a.Seat != seat:
		case a.Absent:
			return "out of time"
		default:
			return deed(a, short)
		}
	}
	return ""
}

// pastScene shows a finished hand, with the cards of its showdown face up, or with all of them.
func pastScene(r draw.Result, title string, names []string, open bool) scene {
	sc := scene{title: title, pot: "Pot " + short(r.Chips())}
	for seat, hand := range r.Cards {
		at, stayed := place{name: names[seat], stack: short(r.Stacks[seat]), note: "folded", lit: r.Won(seat) > 0}, slices.Contains(r.Pots[0].Seats, seat)
		switch {
		case slices.Contains(r.Out, seat):
			at.note, stayed = "not dealt in", false
		case open || stayed:
			sorted := inOrder(hand)
			at.faceUp = sorted[:]
		}
		switch {
		case at.lit:
			at.note = "takes " + short(r.Won(seat))
		case stayed:
			at.note = "beaten"
		}
		sc.places = append(sc.places, at)
	}
	return sc
}

// At one step the channel and every player who has folded see the same table, and a hand stays the same for many steps.
var recentTables, recentHands = canvas.NewRecent(64), canvas.NewRecent(256)

func withTable(reply bot.Reply, t match.Table, sc scene) bot.Reply {
	const name = "table.png"
	if t.KeepPicture {
		return chat.KeepingPicture(reply, name)
	}
	alt := []string{sc.title, sc.pot}
	for _, at := range sc.places {
		alt = append(alt, strings.TrimSuffix(fmt.Sprintf("%s, %s, %s", at.name, at.stack, at.note), ", "))
	}
	return t.Illustrate(reply, name, strings.Join(alt, ". ")+".", recentTables.Once(fmt.Sprintf("%#v", sc), sc.png))
}
