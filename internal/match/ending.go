package match

import (
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

// A second tap lands on whatever has taken the first button's place, and an edited message may keep
// either its top or its bottom still. So in the lobby and at the end alike, the buttons
// that stake chips have a row to themselves, between two rows that stake none.

func (t Table) forChips() bool { return t.Stakes == Bets || t.Ante > 0 }

// LobbyButtons lays out a lobby whose seats are taken with these buttons.
func (t Table) LobbyButtons(join ...bot.Button) [][]bot.Button {
	if !t.forChips() {
		return [][]bot.Button{join, {t.StartButton(), t.LeaveButton(), t.ProofButton()}}
	}
	return [][]bot.Button{{t.StartButton(), t.LeaveButton()}, join, {t.ProofButton()}}
}

// CalledOffButtons follow a lobby that has closed with too few players.
func (t Table) CalledOffButtons() [][]bot.Button {
	switch {
	case t.noRepeat:
		return nil
	case !t.forChips():
		return [][]bot.Button{{t.AgainButton()}}
	}
	return [][]bot.Button{{spent(t.StartButton())}, {t.AgainButton()}, {spent(t.ProofButton())}}
}

// endButtons follow a game's own.
func (t Table) endButtons(rows [][]bot.Button) [][]bot.Button {
	last := t.WayBackButtons(t.ProofButton())
	switch {
	case t.noRepeat:
		return append(rows, last)
	case !t.forChips():
		return append(rows, append(last, t.AgainButton()))
	case len(rows) == 0:
		rows = [][]bot.Button{{spent(t.roundButton("Game over", startAction, bot.Plain))}}
	}
	return append(rows, []bot.Button{t.AgainButton()}, last)
}

func spent(b bot.Button) bot.Button {
	b.Style, b.Disabled = bot.Plain, true
	return b
}

// mayRepeat reports whether Same again could seat anyone: it cannot if the game is closed, or all its players are on a break.
func (m *match) mayRepeat() bool {
	if m.tx == nil || !m.forChips() {
		return true
	}
	return m.tx.House.Open(m.about.Name) && (len(m.Seats) == 0 || slices.ContainsFunc(m.Seats, func(s seat) bool {
		member := m.round.Members[s.Member]
		return member != nil && member.Player.BreakUntil <= m.tx.Now()
	}))
}

// ending adds to the view of a game that is over: who went broke, the tally, Proof and Same again.
func (t Table) ending(reply bot.Reply) bot.Reply {
	reply.Text = chat.Lines(reply.Text, t.brokeText(), t.TallyLine(), t.againNote())
	reply.Buttons = t.endButtons(reply.Buttons)
	return reply
}

// mostSummaries is how many players' sittings a message has room to sum up.
const mostSummaries = 2

// brokeText sums up the sitting of each player whom the round has left broke, and says how to go on.
func (t Table) brokeText() string {
	var summaries, names, ways []string
	for _, p := range t.Players {
		if p.Ended == nil {
			continue
		}
		summaries, names = append(summaries, t.SittingText(p.Name, *p.Ended)), append(names, p.Name)
		if way := t.WayBack(p.Ended.WayBack); !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	if len(summaries) <= mostSummaries {
		return chat.Lines(summaries...)
	}
	return chat.Lines(fmt.Sprintf("**%s are broke**, and their sittings are over. `/history` has each bet.", Names(names)), chat.Lines(ways...))
}

func (t Table) againNote() string {
	switch {
	case t.noRepeat:
		return ""
	case t.Stakes == Bets:
		return "-# Same again repeats your bet."
	case t.Ante > 0:
		return "-# Same again stakes another " + chat.Chips(t.Ante) + "."
	}
	return ""
}
