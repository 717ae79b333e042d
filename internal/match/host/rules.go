package host

import (
	"context"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// showRules answers How to play, for anyone. Of a game that is running another, that one's rules come first.
func (h Host) showRules(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	var text string
	err := h.Look(ctx, req, chat.RoundArg(req), func(m *match.Match) error {
		text = rulesText(m.Game.Info())
		if outer, ok := match.Find[match.Nester](m.State()); ok {
			text = chat.Paragraphs(rulesText(outer.Explain()), text)
		}
		text = chat.Paragraphs(text, chat.SealLine(m.Round.ID, m.Round.Seal))
		return nil
	})
	return chat.Private(text), err
}

func rulesText(game *match.About) string {
	return chat.Lines("**How to play: "+game.Title+"**", chat.Lines(game.Rules...))
}

// Discord's limits on a message's buttons.
const rowLength, mostRows = 5, 5

// withRules adds How to play to a view that lacks it: at the end of the last row, or if that is full, in a new one.
func withRules(t match.Table, reply bot.Reply) bot.Reply {
	rows := slices.Clone(reply.Buttons)
	room := mostRows - len(rows)
	if reply.Select != nil {
		room--
	}
	last := len(rows) - 1
	switch {
	case slices.ContainsFunc(slices.Concat(rows...), func(b bot.Button) bool { return b.Action.Name == match.RulesAction }):
	case last >= 0 && len(rows[last]) < rowLength:
		rows[last] = append(slices.Clone(rows[last]), t.RulesButton())
	case room > 0:
		rows = append(rows, []bot.Button{t.RulesButton()})
	}
	reply.Buttons = rows
	return reply
}
