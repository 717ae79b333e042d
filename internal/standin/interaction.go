package standin

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"slices"
	"time"
)

// ErrNoAnswer says that the deadline for a first response has passed.
var ErrNoAnswer = errors.New("the application did not respond")

type interactionType int

const (
	slashCommand interactionType = 2
	componentUse interactionType = 3
	autocomplete interactionType = 4
	modalSubmit  interactionType = 5
)

// An Interaction is one thing that a person did, and what the bot made of it.
type Interaction struct {
	ID ID

	server    *Server
	kind      interactionType
	token     string
	asker     Person
	place     Place
	line      string
	typed     Line       // so far, for autocomplete
	focus     OptionType // of the option being completed
	sent      time.Time
	installer ID // whose install allows it, where the bot is not a member
	payload   *wireInteraction
	answered  chan struct{}

	// The server's lock guards these.
	source    *Message // whose component was used
	original  *Message
	messages  []*Message
	response  Response
	window    window
	followUps int
	expired   bool
	troubled  bool // by a scripted fault
	revived   bool // from the archive, and so with no list of its messages
}

// A Response is the bot's first answer to an interaction.
type Response struct {
	Type    ResponseType
	After   time.Duration // since the interaction was sent
	Modal   *Modal        // for ShowModal
	Choices []Choice      // for Suggestions
}

func (in *Interaction) touch(m *Message) {
	if !slices.Contains(in.messages, m) {
		in.messages = appendKeeping(in.messages, m, in.server.opts.Keep)
	}
}

// Wait waits for the first response. After the deadline it returns [ErrNoAnswer].
func (in *Interaction) Wait(ctx context.Context) (Response, error) {
	s := in.server
	deadline := time.NewTimer(time.Until(in.sent.Add(s.opts.AnswerWithin)))
	defer deadline.Stop()
	err := ErrNoAnswer
	select {
	case <-in.answered:
	case <-deadline.C:
	case <-ctx.Done():
		err = ctx.Err()
	case <-s.life.Done():
		err = net.ErrClosed
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if in.response.Type == 0 {
		return Response{}, err
	}
	return in.response, nil
}

// Messages returns the messages that the interaction has made or edited and
// that are not deleted, as they now stand, in the order it first touched them.
func (in *Interaction) Messages() []Message {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	var messages []Message
	for _, m := range in.messages {
		if !m.Deleted {
			messages = append(messages, *m)
		}
	}
	return messages
}

// Reply waits, through any deferral, for the first message that the
// interaction makes or edits.
func (in *Interaction) Reply(ctx context.Context) (Message, error) {
	return in.Await(ctx, func(Message) bool { return true })
}

// Await waits until one of the interaction's messages is past loading and
// satisfies want. A version that is replaced at once may be missed; it is then
// in [Message.Earlier].
func (in *Interaction) Await(ctx context.Context, want func(Message) bool) (Message, error) {
	response, err := in.Wait(ctx)
	if err != nil {
		return Message{}, err
	}
	if response.Type == ShowModal || response.Type == Suggestions {
		return Message{}, fmt.Errorf("the response is of type %d, not a message", response.Type)
	}
	return in.server.awaitMessage(ctx, in.place, in.Messages, want)
}

func (s *Server) awaitMessage(ctx context.Context, place Place, list func() []Message, want func(Message) bool) (Message, error) {
	s.mu.Lock()
	changed := &s.channel(place).changed
	s.mu.Unlock()
	var messages []Message
	found := -1
	err := s.await(ctx, changed, func() bool {
		messages = list()
		found = slices.IndexFunc(messages, func(m Message) bool { return !m.Loading && want(m) })
		return found >= 0
	})
	if err != nil {
		return Message{}, fmt.Errorf("waiting for a message, with these so far %q: %w", messages, err)
	}
	return messages[found], nil
}

// Redeliver sends the very same interaction again.
func (in *Interaction) Redeliver() error {
	in.server.mu.Lock()
	in.troubled = true
	in.server.mu.Unlock()
	return in.server.deliver(in)
}

type wireInteraction struct {
	ID            ID              `json:"id"`
	Application   ID              `json:"application_id"`
	Type          interactionType `json:"type"`
	Token         string          `json:"token"`
	Version       int             `json:"version"`
	Data          any             `json:"data"`
	Guild         ID              `json:"guild_id,omitempty"`
	Channel       ID              `json:"channel_id"`
	Member        *wireMember     `json:"member,omitempty"`
	User          *wireUser       `json:"user,omitempty"`
	Message       *wireMessage    `json:"message,omitempty"`
	ChannelInfo   wireChannel     `json:"channel"`
	Owners        map[int]ID      `json:"authorizing_integration_owners"`
	Permissions   Permission      `json:"app_permissions,string"`
	Locale        string          `json:"locale"`
	Context       int             `json:"context"`
	FileSizeLimit int             `json:"attachment_size_limit"`
}

type wireChannel struct {
	ID   ID  `json:"id"`
	Type int `json:"type"`
	// AppPermissions come only with a channel that an option names, where the bot is a member.
	AppPermissions *Permission `json:"app_permissions,string,omitempty"`
}

func (ch *channel) wire() wireChannel {
	const text, direct, group, publicThread = 0, 1, 3, 11
	if ch.scene.Thread {
		return wireChannel{ID: ch.place.Channel, Type: publicThread}
	}
	return wireChannel{ID: ch.place.Channel, Type: [...]int{inServer: text, inBotDM: direct, inGroupChat: group}[ch.context()]}
}

// send makes an interaction known and delivers it.
func (t *Seat) send(in *Interaction, data any) (*Interaction, error) {
	s := t.server
	in.server, in.asker, in.place = s, t.Person, t.Place
	in.answered = make(chan struct{})
	w := wireInteraction{
		Application: BotID, Type: in.kind, Version: 1, Data: data, Guild: t.Place.Guild,
		Channel: t.Place.Channel, Locale: "en-US", FileSizeLimit: cmp.Or(s.opts.FileLimit, maxFileSize),
	}
	if t.Place.Guild == 0 {
		w.User = t.Person.user()
	} else {
		w.Member = t.Person.member()
		w.Member.User = t.Person.user()
	}

	s.mu.Lock()
	in.ID, in.sent = s.newID()-ID(t.Lag.Milliseconds())<<22, time.Now().Add(-t.Lag)
	in.troubled = t.Lag > 0 || time.Now().Before(s.bannedUntil)
	in.token = in.ID.String() + "." + rand.Text()
	ch := s.channel(t.Place)
	if ch.scene.guest() {
		in.installer = t.Person.ID
	}
	if in.source != nil {
		w.Message, in.installer = in.source.wire(), cmp.Or(in.source.installer, in.installer)
	}
	w.Context, w.ChannelInfo, w.Permissions, w.Owners = ch.context(), ch.wire(), ch.appPermissions(), ch.owners(in.installer)
	if ch.forcesPrivate() {
		w.Member.Permissions &^= useExternalApps
	}
	s.remember(in)
	s.mu.Unlock()

	w.ID, w.Token, in.payload = in.ID, in.token, &w
	if err := s.deliver(in); err != nil {
		return nil, err
	}
	return in, nil
}
