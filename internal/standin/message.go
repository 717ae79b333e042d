package standin

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// A Message is a message from the bot as it stood at one moment. Its slices are
// shared and must not be changed.
type Message struct {
	ID    ID
	Place Place

	Content     string
	Embeds      []Embed
	Rows        []Component // each holds buttons or one select
	Attachments []Attachment
	// Pings are the mentions that notified someone when the message was posted,
	// as written: "@everyone", "<@123>". An edit notifies nobody.
	Pings []string

	// Ephemeral messages are seen by Asker alone.
	Ephemeral bool
	// Loading is the "thinking" state of a deferred reply.
	Loading bool
	Deleted bool

	// Asker made the interaction that this message answers, if it answers one.
	Asker Person
	// Line is the command that Asker typed, if this message answers a command.
	Line string
	// Parent is the message whose button this one answers.
	Parent ID

	// Edits counts changes, not including the one that ends Loading.
	Edits int
	// Earlier are the latest versions before this one, oldest first.
	Earlier []Message

	edited    time.Time
	installer ID   // whose install it came through, where the bot is not a member
	vanished  bool // deleted by a user, which the bot could not foresee
}

const keptVersions = 16

// An Embed is a card in a message.
type Embed struct {
	Type        string       `json:"type,omitempty"`
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Color       int          `json:"color,omitempty"`
	Author      EmbedLine    `json:"author,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Image       EmbedImage   `json:"image,omitzero"`
	Footer      EmbedLine    `json:"footer,omitzero"`
}

// An EmbedLine is an embed's author, which has a Name, or its footer, which has Text.
type EmbedLine struct {
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"`
	URL  string `json:"url,omitempty"`
}

// An EmbedField is a headed paragraph of an embed.
type EmbedField struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// An EmbedImage is a picture in an embed. Its URL stays as the bot wrote it,
// such as "attachment://dice.png".
type EmbedImage struct {
	URL         string `json:"url,omitempty"`
	Description string `json:"description,omitempty"`
}

// An Attachment is an uploaded file.
type Attachment struct {
	ID   ID     `json:"id"`
	Name string `json:"filename"`
	Alt  string `json:"description,omitempty"`
	Size int    `json:"size"`
	Data []byte `json:"-"`
}

// ComponentType tells the kinds of [Component] apart.
type ComponentType int

// The kinds of component that the stand-in knows.
const (
	Row       ComponentType = 1
	Button    ComponentType = 2
	Select    ComponentType = 3
	TextInput ComponentType = 4
	Label     ComponentType = 18
)

// A Component is a row, button, select, text input or label.
type Component struct {
	Type        ComponentType  `json:"type"`
	ID          int            `json:"id,omitempty"`
	CustomID    string         `json:"custom_id,omitempty"`
	Label       string         `json:"label,omitempty"`
	Description string         `json:"description,omitempty"`
	Style       int            `json:"style,omitempty"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	Value       string         `json:"value,omitempty"`
	Required    *bool          `json:"required,omitempty"` // true if left out
	MaxLength   int            `json:"max_length,omitempty"`
	Components  []Component    `json:"components,omitempty"` // of a row
	Component   *Component     `json:"component,omitempty"`  // of a label
}

// A SelectOption is one line of a select.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
}

// A Modal is a form. Inputs are its text inputs, each with its label.
type Modal struct {
	CustomID string      `json:"custom_id"`
	Title    string      `json:"title"`
	Inputs   []Component `json:"inputs"`

	wrappers []ComponentType // what held each input: a row or a label
}

// Buttons returns the buttons of all rows in reading order.
func (m Message) Buttons() []Component { return m.components(Button) }

// Selects returns the selects of all rows.
func (m Message) Selects() []Component { return m.components(Select) }

func (m Message) components(kind ComponentType) []Component {
	var found []Component
	for _, row := range m.Rows {
		for _, c := range row.Components {
			if c.Type == kind {
				found = append(found, c)
			}
		}
	}
	return found
}

// Text returns the content and the words of every embed, a line for each part, made [Readable].
func (m Message) Text() string {
	parts := []string{m.Content}
	for _, e := range m.Embeds {
		parts = append(parts, e.Author.Name, e.Title, e.Description)
		for _, f := range e.Fields {
			parts = append(parts, f.Name, f.Value)
		}
		parts = append(parts, e.Footer.Text)
	}
	return Readable(strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), "\n"))
}

// String shows the whole message, for the report of a failed test.
func (m Message) String() string {
	var b strings.Builder
	if m.Ephemeral {
		b.WriteString("(private) ")
	}
	if m.Loading {
		b.WriteString("(thinking) ")
	}
	if m.Deleted {
		b.WriteString("(deleted) ")
	}
	b.WriteString(m.Text())
	for _, a := range m.Attachments {
		fmt.Fprintf(&b, "\n<%s: %s>", a.Name, a.Alt)
	}
	for _, row := range m.Rows {
		b.WriteByte('\n')
		for _, c := range row.Components {
			fmt.Fprintf(&b, "[%s%s]", c.Label, c.Placeholder)
		}
	}
	return Readable(b.String())
}

// Message flags.
const (
	flagNoEmbeds     = 1 << 2
	flagEphemeral    = 1 << 6
	flagLoading      = 1 << 7
	flagSilent       = 1 << 12
	flagComponentsV2 = 1 << 15
)

type wireMessage struct {
	ID          ID           `json:"id"`
	ChannelID   ID           `json:"channel_id"`
	Author      *wireUser    `json:"author"`
	Content     string       `json:"content"`
	Embeds      []Embed      `json:"embeds"`
	Components  []Component  `json:"components"`
	Attachments []Attachment `json:"attachments"`
	Flags       int          `json:"flags"`
	Timestamp   time.Time    `json:"timestamp"`
	Edited      time.Time    `json:"edited_timestamp,omitzero"`
}

func (m Message) wire() *wireMessage {
	w := &wireMessage{
		ID: m.ID, ChannelID: m.Place.Channel, Author: BotPerson().user(), Content: m.Content,
		Embeds: append([]Embed{}, m.Embeds...), Components: orEmpty(m.Rows), Attachments: append([]Attachment{}, m.Attachments...),
		Timestamp: m.ID.Time().UTC(), Edited: m.edited,
	}
	// A file that an embed shows leaves the list, and the embed gets its address.
	for i, e := range m.Embeds {
		if j := slices.IndexFunc(m.Attachments, func(a Attachment) bool { return e.Image.URL == "attachment://"+a.Name }); j >= 0 {
			shown := m.Attachments[j]
			w.Embeds[i].Image.URL = fmt.Sprintf("https://cdn.invalid/attachments/%s/%s/%s?ex=0", m.Place.Channel, shown.ID, shown.Name)
			w.Attachments = slices.DeleteFunc(w.Attachments, func(a Attachment) bool { return a.ID == shown.ID })
		}
	}
	if m.Ephemeral {
		w.Flags |= flagEphemeral
	}
	if m.Loading {
		w.Flags |= flagLoading
	}
	return w
}

// orEmpty makes a list that JSON shows as [] rather than null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
