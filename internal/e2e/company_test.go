//go:build unix

package e2e

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/standin"
)

// gamesForFriends are what each company plays, in turn. A release that lacks one goes on to the next.
var gamesForFriends = []string{
	"/sevens standoff ante:5", "/poker table buyin:100", "/poker duel", "/island rush", "/western style:writers",
	"/night", "/western style:live", "/night at:in 6 minutes",
}

// unpressed are the buttons that a company leaves alone, since they end its play or are no part of it.
var unpressed = []string{"Leave", "Stand up", "All in", "Strike", "Seal", "How to play", "Wait"}

// afterTheEnd are buttons that only a finished game has.
var afterTheEnd = []string{"Same again", "Proof", "Script", "Another"}

// companySize is how many of a server's regulars take seats in its game.
const companySize = 4

// A company is the regulars of one server, who keep one game for friends going. They know no rules, and press whatever is offered.
type company struct {
	mu sync.Mutex
	// next counts through gamesForFriends.
	next   int
	opened *standin.Interaction
	// game is the public message as it was last seen, and stuck counts the moves for which it has offered nothing.
	game  standin.Message
	stuck int
	// seats begin with the host's.
	seats []*companySeat
}

type companySeat struct {
	*regular
	// last may have opened a form, or a private view.
	last *standin.Interaction
	view standin.ID
}

// moveWithFriends is [regular.move], but half of the moves that are not part of a hand go to the server's game, or to its island.
func (r *regular) moveWithFriends() (*standin.Interaction, error) {
	last, doing := r.last, r.doing
	if doing != alone {
		r.last, r.doing = standin.Message{}, alone
	}
	if doing == planting && len(last.Selects()) > 0 {
		r.doing = inCompany
		return r.pickAny(r.Seat, last)
	}
	if offers(r.last, "Draw") || r.luck.IntN(2) == 0 {
		return r.move()
	}
	if r.luck.IntN(25) == 0 {
		if in, err := r.Type("/island plant"); err == nil {
			r.doing = planting
			return in, nil
		}
	}
	in, err := r.company.move(r)
	if in == nil && err == nil {
		return r.move()
	}
	r.doing = inCompany
	return in, err
}

// move makes a move in the company's game, for the regular or for one who has a seat. It returns nothing if there is none to make.
func (c *company) move(r *regular) (*standin.Interaction, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.opened == nil || c.look(r) {
		return c.open(r)
	}
	join, planned := "Join", offers(c.game, "I'm in")
	if planned {
		join = "I'm in"
	}
	switch {
	case !planned && !offers(c.game, "Start"):
		return c.choose(r)
	case planned && len(c.seats) == companySize:
		return c.open(r)
	case len(c.seats) == companySize:
		return c.seats[0].Press(c.game, "Start")
	case slices.ContainsFunc(c.seats, func(s *companySeat) bool { return s.regular == r }):
		return nil, nil
	}
	in, err := r.Press(c.game, join)
	if err == nil {
		c.seats = append(c.seats, &companySeat{regular: r})
	}
	return in, err
}

// look brings the game's message up to date, and reports whether it is time for another game.
func (c *company) look(r *regular) (over bool) {
	if messages := c.opened.Messages(); c.game.ID == 0 && len(messages) > 0 {
		c.game = messages[0]
	}
	// A message that the stand-in has forgotten comes back when it is pressed.
	if now, ok := r.Message(c.game.ID); ok {
		c.game = now
	}
	c.stuck++
	if len(c.game.Rows) > 0 {
		c.stuck = 0
	}
	return c.stuck > 10 || c.game.Ephemeral || slices.ContainsFunc(afterTheEnd, func(label string) bool { return offers(c.game, label) })
}

func (c *company) open(r *regular) (in *standin.Interaction, err error) {
	for range gamesForFriends {
		in, err = r.Type(gamesForFriends[c.next%len(gamesForFriends)])
		c.next++
		if err == nil {
			c.opened, c.game, c.stuck, c.seats = in, standin.Message{}, 0, []*companySeat{{regular: r}}
			break
		}
	}
	return in, err
}

// choose has a seat make a random choice, by the luck of the regular whose turn it was to move.
func (c *company) choose(r *regular) (in *standin.Interaction, err error) {
	seat := c.seats[r.luck.IntN(len(c.seats))]
	headline, _, _ := strings.Cut(c.game.Content, "\n")
	named := slices.DeleteFunc(slices.Clone(c.seats), func(s *companySeat) bool { return !strings.Contains(headline, s.Person.Name) })
	if len(named) == 1 && strings.Contains(headline, "turn") {
		seat = named[0]
	}
	form, view := seat.openForm(), seat.privateView()
	switch {
	case form != nil:
		values := map[string]string{}
		for _, input := range form.Inputs {
			values[input.CustomID] = "80"
			if strings.HasPrefix(input.CustomID, "gap") {
				values[input.CustomID] = "This town ain't big enough for " + seat.Person.Name + "."
			}
		}
		in, err = seat.Submit(seat.last, values)
	case len(view.Rows) > 0 && r.luck.IntN(5) > 0:
		in, _ = r.pressAny(seat.Seat, view) // a newer view may have just had it deleted
	default:
		in, err = r.pressAny(seat.Seat, c.game)
	}
	seat.last = in
	return in, err
}

func (s *companySeat) openForm() *standin.Modal {
	if s.last == nil {
		return nil
	}
	now, cancel := context.WithCancel(context.Background())
	cancel()
	response, _ := s.last.Wait(now) // with no answer yet, there is no form
	return response.Modal
}

func (s *companySeat) privateView() standin.Message {
	if s.last != nil {
		for _, m := range s.last.Messages() {
			if m.Ephemeral && len(m.Rows) > 0 {
				s.view = m.ID
			}
		}
	}
	view, _ := s.Message(s.view)
	return view
}

// companies returns regulars enough for one company to each game for friends.
func (h *host) companies() []*regular {
	return h.regularsBy(companySize, companySize*len(gamesForFriends))
}

// noMoves are the games for several players that are over as soon as they start.
var noMoves = []string{"table", "showdown"}

// missingGame names a listed game for friends that has no round with a move in it, of those that meet a condition.
func (h *host) missingGame(condition string) string {
	h.Helper()
	for listed := range chat.NewKit(nil, nil, commands.Families()).Games() {
		game, ok := listed.(match.Playable)
		if !ok || game.Info().ForOne() || slices.Contains(noMoves, game.Info().Name) {
			continue
		}
		name := game.Info().Name
		if h.countRows(`rounds WHERE game = '`+name+`' AND `+condition+` AND id IN (SELECT round_id FROM moves UNION SELECT round_id FROM walk_ins)`) == 0 {
			return name
		}
	}
	if h.countRows(`posts WHERE kind = 'night-opening'`) == 0 {
		return "a planned night"
	}
	return ""
}

// awaitEveryGame waits until there has been a move in every game for friends.
func (h *host) awaitEveryGame() {
	h.Helper()
	for ctx := h.soon(); h.missingGame(`TRUE`) != ""; time.Sleep(50 * time.Millisecond) {
		if ctx.Err() != nil {
			h.Fatalf("nobody has made a move in %s", h.missingGame(`TRUE`))
		}
	}
}

// pressAny makes one of the choices that a message offers, if it has any.
func (r *regular) pressAny(as *standin.Seat, m standin.Message) (*standin.Interaction, error) {
	buttons := slices.DeleteFunc(m.Buttons(), func(b standin.Component) bool { return b.Disabled || slices.Contains(unpressed, b.Label) })
	switch {
	case len(m.Selects()) > 0 && (len(buttons) == 0 || r.luck.IntN(2) == 0):
		return r.pickAny(as, m)
	case offers(m, "Draw") && r.luck.IntN(3) == 0:
		return as.Press(m, "Draw")
	case len(buttons) > 0:
		return as.PressID(m, buttons[r.luck.IntN(len(buttons))].CustomID)
	}
	return nil, nil
}

func (r *regular) pickAny(as *standin.Seat, m standin.Message) (*standin.Interaction, error) {
	menu := m.Selects()[0]
	return as.PickID(m, menu.CustomID, menu.Options[r.luck.IntN(len(menu.Options))].Value)
}
