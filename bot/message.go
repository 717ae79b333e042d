package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

const (
	ephemeralFlag = int(discordgo.MessageFlagsEphemeral)
	loadingFlag   = int(discordgo.MessageFlagsLoading)
)

// errMalformed marks a reply that Discord would refuse, through a fault of its handler.
var errMalformed = errors.New("malformed reply")

func malformed(fault string) error { return fmt.Errorf("%w: %s", errMalformed, fault) }

type wireFlags struct {
	Flags int `json:"flags,omitempty"`
}

// A wireMessage gives even its empty lists: on an edit, a missing one keeps what was there.
type wireMessage struct {
	wireFlags
	Content         string           `json:"content"`
	Embeds          []wireEmbed      `json:"embeds,omitzero"`
	Components      []wireComponent  `json:"components"`
	Attachments     []wireAttachment `json:"attachments,omitzero"`
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
		Users []UserID  `json:"users,omitempty"`
	} `json:"allowed_mentions"`
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

// A wireEmbed adds to discordgo's the image's alt text.
type wireEmbed struct {
	discordgo.MessageEmbed
	Image wireImage `json:"image,omitzero"`
}

type wireImage struct {
	URL         string `json:"url"`
	Description string `json:"description,omitempty"`
}

type wireAttachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

// sendMessage sends a reply, and once more without its files if they may be why it failed.
func (b *Bot) sendMessage(ctx context.Context, c call, reply Reply, fileLimit int) ([]byte, error) {
	try := func(reply Reply) ([]byte, error) {
		message, err := reply.wire()
		if err != nil {
			return nil, err
		}
		message.Nonce, message.EnforceNonce = c.nonce, c.nonce != ""
		message.AllowedMentions.Users = slices.Compact(slices.Sorted(slices.Values(reply.Ping)))
		if reply.Private && c.posts() {
			message.Flags = ephemeralFlag
		}
		return send(ctx, b.rest, c, message, reply.Files)
	}
	if c.posts() {
		reply.KeepFiles = false
	} else {
		reply.Ping = nil
	}
	if reply.KeepFiles {
		reply.Files, reply.Embeds = nil, nil
	}
	reply = reply.withSuitsMarked()
	whole := reply.fit(fileLimit)
	body, err := try(whole)
	if err == nil || len(whole.Files) == 0 || ctx.Err() != nil || errors.Is(err, errMalformed) ||
		lost(err) || blocked(err) || hasCode(err, alreadyAcknowledged) || c.mayDouble(err) {
		return body, err
	}
	b.log.Warn("cannot send a reply's files: sending it without", "error", err)
	c.repeat = true
	return try(reply.fit(0))
}

// send encodes data as the body of a call, beside its files.
func send[T any](ctx context.Context, r *rest, c call, data T, files []File) ([]byte, error) {
	var err error
	if c.callback == 0 {
		c.contentType, c.body, err = encodeBody(data, files)
	} else {
		c.contentType, c.body, err = encodeBody(struct {
			Type callbackType `json:"type"`
			Data T            `json:"data"`
		}{c.callback, data}, files)
	}
	if err != nil {
		return nil, malformed(err.Error())
	}
	return r.do(ctx, c)
}

// wire converts a reply that has been through [Reply.fit].
func (r Reply) wire() (wireMessage, error) {
	rows, err := r.rows()
	m := wireMessage{Content: r.Text, Components: rows, Embeds: []wireEmbed{}, Attachments: []wireAttachment{}}
	switch {
	case err != nil:
		return m, err
	case len(r.Files) > maxFiles:
		return m, malformed("too many files")
	case len(r.Ping) > maxPings:
		return m, malformed("too many pings")
	case r.KeepFiles:
		m.Embeds, m.Attachments = nil, nil
		return m, nil
	case r.Text == "" && len(r.Embeds)+len(r.Files)+len(rows) == 0:
		return m, malformed("it is empty")
	}
	for i, f := range r.Files {
		m.Attachments = append(m.Attachments, wireAttachment{strconv.Itoa(i), f.Name, shorten(f.Alt, maxAlt)})
	}
	for _, e := range r.Embeds {
		embed := wireEmbed{MessageEmbed: discordgo.MessageEmbed{Title: e.Title, Description: e.Text, Color: e.Colour}}
		for _, f := range e.Fields {
			embed.Fields = append(embed.Fields, &discordgo.MessageEmbedField{Name: orBlank(f.Name), Value: orBlank(f.Text)})
		}
		if e.Footer != "" {
			embed.Footer = &discordgo.MessageEmbedFooter{Text: e.Footer}
		}
		if i := slices.IndexFunc(m.Attachments, func(a wireAttachment) bool { return a.Filename == e.Image }); i >= 0 {
			embed.Image = wireImage{"attachment://" + e.Image, m.Attachments[i].Description}
		}
		if embed.Image.URL != "" || e.size() > 0 {
			m.Embeds = append(m.Embeds, embed)
		}
	}
	return m, nil
}

// orBlank gives a zero-width space where Discord insists on some text.
func orBlank(text string) string {
	if text == "" {
		return "\u200b"
	}
	return text
}
