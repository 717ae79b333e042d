package post

import (
	"encoding/json"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/match"
)

// An address is the way to a match's message. Its JSON keys are stored.
type address struct {
	Token   string        `json:"token"`
	Channel bot.ChannelID `json:"channel"`
	ID      bot.MessageID `json:"id"`
	// Until, unless zero, is when the token runs out. Discord counts a use after that toward a ban.
	Until bank.Millis `json:"until,omitempty"`
	// Gone says that there is no message to edit, so that one is to be posted.
	Gone bool `json:"gone,omitempty"`
}

// tokenLife is how long a token is used. Discord gives it 15 minutes.
const tokenLife = 14 * time.Minute

// addressOf is the way to a message, by a token that was given at about this time.
func addressOf(ref bot.MessageRef, now bank.Millis) address {
	return address{Token: ref.Token, Channel: ref.Channel, ID: ref.Message, Until: now.Add(tokenLife)}
}

// at returns the address without its token, if that has run out.
func (a address) at(now bank.Millis) address {
	if a.Until != 0 && a.Until <= now {
		a.Token = ""
	}
	return a
}

// readAddress returns the zero address for a round that has none.
func readAddress(stored string) (a address) {
	if stored != "" {
		_ = json.Unmarshal([]byte(stored), &a) // one that cannot be read reaches nothing, and its players are told at their next command
	}
	return a
}

// newAddress is the way to the new message that answers a request, until that has been delivered.
// The token of a press may instead come to stand for the message that was pressed, so it is good only for posting.
func newAddress(req *bot.Request, private bool, now bank.Millis) address {
	a := address{Token: req.Origin.Token, Until: now.Add(tokenLife), Gone: req.Origin.Message != ""}
	if req.CanPost && !private {
		a.Channel = req.Channel
	}
	return a
}

func (a address) ref() bot.MessageRef {
	return bot.MessageRef{Token: a.Token, Channel: a.Channel, Message: a.ID}
}

func (a address) String() string {
	data, _ := json.Marshal(a) // strings and a bool cannot fail
	return string(data)
}

// Behind reports whether attempts to draw a match's message have been failing.
func Behind(m *match.Match) bool { return m.Round.Tries > 1 && m.Next == 0 }

// OnAnotherMessage reports whether a press is known to come from a message that is not the match's own.
func OnAnotherMessage(m *match.Match, req *bot.Request) bool {
	own := readAddress(m.Round.Message)
	return own.ID != "" && !own.Gone && req.Origin.Message != "" && own.ID != req.Origin.Message
}

// onRetiredMessage reports whether a press comes from the message that a match has just left. It counts,
// but takes the match back there only if the new message cannot be drawn.
func onRetiredMessage(m *match.Match, req *bot.Request) bool {
	return m.Retired != "" && m.Retired == req.Origin.Message && m.Retired != readAddress(m.Round.Message).ID && !Behind(m)
}

// Announce has a match that no request opened posted in its channel.
func Announce(m *match.Match) {
	m.Round.Message = address{Channel: m.Channel, Gone: true}.String()
	m.Round.DrawBy(m.Tx.Now())
}

// Renew makes a press's token the way to the message that was pressed. The press must be answered in silence.
func (r Redrawer) Renew(m *match.Match, req *bot.Request) {
	if m.Open() && !onRetiredMessage(m, req) || Behind(m) {
		m.Round.Message = addressOf(req.Origin, m.Tx.Now()).String()
	}
	if Behind(m) {
		r.Soon(m)
	}
}

// HandOver gives a finished match's message to the one that follows it, and saves the first.
// A drawing of that which lands late is stale, and leads to one of the second.
func (r Redrawer) HandOver(first, second *match.Match) error {
	r.takeLanding(first)
	first.Next, first.Round.Drawing = second.Round.ID, bank.Drawing{Version: first.Round.Version + 1}
	return first.Save()
}
