package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/saloon/saloon/internal/discord"
)

// errMalformed marks a reply that Discord would refuse, through a fault of its handler.
var errMalformed = errors.New("malformed reply")

func malformed(fault string) error { return fmt.Errorf("%w: %s", errMalformed, fault) }

// sendMessage sends a reply, and once more without its files if they may be why it failed.
func (b *Bot) sendMessage(ctx context.Context, call discord.Call, reply Reply, fileLimit int) (discord.ShownMessage, error) {
	if call.Posts() {
		reply.KeepFiles = false
	} else {
		reply.Ping = nil
	}
	if reply.KeepFiles {
		reply.Files, reply.Embeds = nil, nil
	}
	reply = reply.withSuitsMarked()
	whole := reply.fit(fileLimit)
	shown, err := b.sendFitted(ctx, call, whole)
	if err == nil || len(whole.Files) == 0 || ctx.Err() != nil || !filesMayBeAtFault(err) || call.MayDouble(err) {
		return shown, err
	}
	b.log.Warn("cannot send a reply's files: sending it without", "error", err)
	call.Repeat = true
	return b.sendFitted(ctx, call, reply.fit(0))
}

func filesMayBeAtFault(err error) bool {
	return !errors.Is(err, errMalformed) && !errors.Is(err, ErrCutOff) && !lost(err) && !blocked(err) &&
		!discord.HasCode(err, discord.AlreadyAcknowledged) && !discord.HasStatus(err, http.StatusTooManyRequests)
}

func (b *Bot) sendFitted(ctx context.Context, call discord.Call, reply Reply) (discord.ShownMessage, error) {
	message, err := reply.wire()
	if err != nil {
		return discord.ShownMessage{}, err
	}
	message.Nonce, message.EnforceNonce = call.Nonce(), call.Nonce() != ""
	message.AllowedMentions.Users = slices.Compact(slices.Sorted(slices.Values(reply.Ping)))
	if reply.Private && call.Posts() {
		message.Flags = discordgo.MessageFlagsEphemeral
	}
	files := make([]discord.File, len(reply.Files))
	for i, f := range reply.Files {
		files[i] = discord.File{Name: f.Name, Data: f.Data}
	}
	body, err := discord.Send(ctx, b.client, call, message, files)
	return discord.ReadMessage(body), err
}

// wire converts a reply that has been through [Reply.fit].
func (r Reply) wire() (discord.Message, error) {
	rows, err := r.rows()
	m := discord.Message{Content: r.Text, Components: rows, Embeds: []discord.Embed{}, Attachments: []discord.Attachment{}}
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
		m.Attachments = append(m.Attachments, discord.Attachment{ID: strconv.Itoa(i), Filename: f.Name, Description: shorten(f.Alt, maxAlt)})
	}
	for _, e := range r.Embeds {
		embed := discord.Embed{MessageEmbed: discordgo.MessageEmbed{Title: e.Title, Description: e.Text, Color: e.Colour}}
		for _, f := range e.Fields {
			embed.Fields = append(embed.Fields, &discordgo.MessageEmbedField{Name: orBlank(f.Name), Value: orBlank(f.Text)})
		}
		if e.Footer != "" {
			embed.Footer = &discordgo.MessageEmbedFooter{Text: e.Footer}
		}
		if i := slices.IndexFunc(m.Attachments, func(a discord.Attachment) bool { return a.Filename == e.Image }); i >= 0 {
			embed.Image = discord.Image{URL: "attachment://" + e.Image, Description: m.Attachments[i].Description}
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
