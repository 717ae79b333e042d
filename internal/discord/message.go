package discord

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// A File is an upload.
type File struct {
	Name string
	Data []byte
}

// A Deferral is the body of a first response that shows no message.
type Deferral struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

// A Message gives even its empty lists: on an edit, a missing one keeps what was there.
type Message struct {
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	Content         string                 `json:"content"`
	Embeds          []Embed                `json:"embeds,omitzero"`
	Components      []Component            `json:"components"`
	Attachments     []Attachment           `json:"attachments,omitzero"`
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
		Users []UserID  `json:"users,omitempty"`
	} `json:"allowed_mentions"`
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

// An Embed adds to discordgo's the image's alt text.
type Embed struct {
	discordgo.MessageEmbed
	Image Image `json:"image,omitzero"`
}

// An Image is an embed's picture.
type Image struct {
	URL         string `json:"url"`
	Description string `json:"description,omitempty"`
}

// An Attachment describes the upload whose index is its ID.
type Attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

// LabelComponent is newer than discordgo.
const LabelComponent discordgo.ComponentType = 18

// A Component is a row, a button, a select, a text input or the label around one.
type Component struct {
	Type        discordgo.ComponentType `json:"type"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Description string                  `json:"description,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Value       string                  `json:"value,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
	Component   *Component              `json:"component,omitempty"`
	Options     []SelectOption          `json:"options,omitempty"`
	Components  []Component             `json:"components,omitempty"`
}

// A SelectOption is a line of a select.
type SelectOption struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// A Modal is a form.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// A ShownMessage is a message as Discord describes it.
type ShownMessage struct {
	ID    MessageID              `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
}

// Private reports whether only one user sees the message.
func (m ShownMessage) Private() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

// Loading reports whether the message is a deferral that has yet to be filled.
func (m ShownMessage) Loading() bool { return m.Flags&discordgo.MessageFlagsLoading != 0 }

// ReadMessage reads the answer to a post, a get, an edit or a callback [Call.WithResponse].
// It returns the zero message if the answer names none.
func ReadMessage(body []byte) ShownMessage {
	var answer struct {
		ShownMessage
		Resource struct {
			Message *ShownMessage `json:"message"`
		} `json:"resource"`
	}
	if len(body) == 0 || json.Unmarshal(body, &answer) != nil {
		return ShownMessage{}
	}
	if m := answer.Resource.Message; m != nil {
		return *m
	}
	return answer.ShownMessage
}
