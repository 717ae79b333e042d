//go:build unix

package e2e

import (
	"slices"
	"strings"

	"github.com/saloon/saloon/internal/standin"
)

// A company is the regulars of one server, who keep one game for friends going. Only the load's sender uses it.
type company struct {
	host   *regular
	opened *standin.Interaction
	joined []*regular
}

// moveWithFriends is [regular.move], but half of the moves that are not part of a hand go to the server's game.
func (r *regular) moveWithFriends() (*standin.Interaction, error) {
	c := r.company
	if r.last.Ephemeral && r.last.Asker.ID != r.Person.ID { // the last move was made for another
		r.last = standin.Message{}
	}
	if offers(r.last, "Draw") || r.luck.IntN(2) == 0 {
		return r.move()
	}
	r.last = standin.Message{}
	var game standin.Message
	if c.opened != nil {
		messages := c.opened.Messages()
		if len(messages) == 0 {
			return r.move()
		}
		game = messages[0]
	}
	seated := slices.Contains(c.joined, r)
	switch lobby := offers(game, "Start"); {
	case c.opened == nil || offers(game, "Same again") || offers(game, "Script") || game.Ephemeral:
		lines := []string{"/sevens standoff ante:5", "/poker duel", "/island rush", "/western style:live", "/night"}
		in, err := r.Type(lines[r.luck.IntN(len(lines))])
		*c = company{host: r, opened: in, joined: []*regular{r}}
		return in, err
	case lobby && !seated && len(c.joined) < 4:
		c.joined = append(c.joined, r)
		return r.Press(game, "Join")
	case lobby:
		return c.host.Press(game, "Start")
	}
	return c.joined[r.luck.IntN(len(c.joined))].choose(game, r)
}

// choose makes a random choice in a game, on behalf of the regular whose turn it was to move.
func (r *regular) choose(game standin.Message, mover *regular) (*standin.Interaction, error) {
	if menus := game.Selects(); len(menus) > 0 {
		return r.Pick(game, menus[0].Options[mover.luck.IntN(len(menus[0].Options))].Label)
	}
	if offers(game, "My hand") {
		for _, m := range slices.Backward(r.Messages()) {
			if m.Ephemeral && offers(m, "Draw") && strings.HasPrefix(m.Buttons()[0].CustomID, "match") {
				return r.PressID(m, m.Buttons()[min(mover.luck.IntN(12), 5)].CustomID)
			}
		}
	}
	if buttons := game.Buttons(); len(buttons) > 0 {
		return r.PressID(game, buttons[mover.luck.IntN(len(buttons))].CustomID)
	}
	return mover.move()
}
