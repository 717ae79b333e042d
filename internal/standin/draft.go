package standin

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// optional tells a field that is left out from one that is null or empty.
type optional[T any] struct {
	value T
	given bool
	null  bool
	// stray is the complaint about a field inside that Discord does not know.
	stray error
}

func (o *optional[T]) UnmarshalJSON(data []byte) (err error) {
	o.given, o.null = true, string(data) == "null"
	o.stray, err = decode(data, &o.value)
	return err
}

// A draft is the body of a request that makes or edits a message.
type draft struct {
	Content     optional[string]          `json:"content"`
	Embeds      optional[[]Embed]         `json:"embeds"`
	Components  optional[[]Component]     `json:"components"`
	Attachments optional[[]attachmentRef] `json:"attachments"`
	Mentions    *allowedMentions          `json:"allowed_mentions"`
	Flags       int                       `json:"flags"`
	Nonce       string                    `json:"nonce"`
	Enforce     bool                      `json:"enforce_nonce"`

	// These are accepted and have no effect. discordgo sends the last two by accident.
	TTS       json.RawMessage `json:"tts"`
	Stickers  json.RawMessage `json:"sticker_ids"`
	Reference json.RawMessage `json:"message_reference"`
	ID        json.RawMessage `json:"ID"`
	Channel   json.RawMessage `json:"Channel"`
}

// An attachmentRef names a file to keep by its id, or an upload by its index.
type attachmentRef struct {
	ID          json.Number `json:"id"`
	Filename    *string     `json:"filename"`
	Description *string     `json:"description"`
}

type allowedMentions struct {
	Parse       []string `json:"parse"`
	Users       []string `json:"users"`
	Roles       []string `json:"roles"`
	RepliedUser bool     `json:"replied_user"`
}

// revise returns what a message becomes under a draft, or why it cannot.
// A new message is the revision of an empty one.
func (s *Server) revise(c *call, m Message, d *draft) (Message, *Refusal) {
	for _, stray := range []error{d.Embeds.stray, d.Components.stray} {
		s.noteStray(c, stray)
	}
	if fault := d.checkFlags(); fault != nil {
		return m, fault
	}
	if d.Content.given {
		m.Content = d.Content.value
	}
	if d.Embeds.given {
		m.Embeds = d.Embeds.value
	}
	if d.Components.given && !d.Components.null { // Discord has been seen to ignore a null here
		m.Rows = d.Components.value
	}
	var fault *Refusal
	m.Attachments, fault = s.attach(m, d.Attachments, c.uploads)
	if fault != nil {
		return m, fault
	}
	mentioned, fault := mentions(m.Content, d.Mentions, c.route)
	if fault == nil {
		fault = checkMessage(&m)
	}
	if fault == nil {
		fault = s.channel(m.Place).moderate(m)
	}
	if fault != nil {
		return m, fault
	}
	if m.ID == 0 {
		m.Pings = mentioned
	} else if len(mentioned) > 0 {
		s.record(Refusal{Route: c.route, Field: "allowed_mentions", Reason: "allows mentions in an edit, which notifies nobody"})
	}
	s.noteUndocumented(c, d, mentioned)
	m.Embeds = collapse(m.Embeds)
	s.noteLooks(c, m, len(c.uploads) > 0)
	return m, nil
}

// noteUndocumented records what Discord accepts without promising that it does what was meant.
func (s *Server) noteUndocumented(c *call, d *draft, mentioned []string) {
	for i, e := range d.Embeds.value {
		name, attached := strings.CutPrefix(e.Image.URL, "attachment://")
		if attached && !slices.ContainsFunc(c.uploads, func(u upload) bool { return u.name == name }) {
			s.record(Refusal{Route: c.route, Field: item("embeds", i) + ".image.url", Reason: "names a file that is not uploaded in this request"})
		}
	}
	if d.Mentions == nil {
		return
	}
	for _, id := range d.Mentions.Users {
		if !slices.Contains(mentioned, "<@"+id+">") && !slices.Contains(mentioned, "<@!"+id+">") {
			s.record(Refusal{Route: c.route, Field: "allowed_mentions.users", Reason: id + " is not mentioned in the content, and so is not notified"})
		}
	}
}

func (d *draft) checkFlags() *Refusal {
	switch {
	case d.Flags&flagComponentsV2 != 0 && (d.Content.value != "" || len(d.Embeds.value) > 0):
		return invalid("flags", "a Components V2 message has no content or embeds")
	case d.Flags&flagComponentsV2 != 0:
		return invalid("flags", "the stand-in knows only classic components")
	case d.Flags&^(flagNoEmbeds|flagEphemeral|flagSilent) != 0:
		return invalid("flags", "%d has a flag that a bot cannot set", d.Flags)
	}
	return nil
}

// attach returns a message's files after a request. Uploads are added to what
// is there, unless an edit gives a list: then the list is the whole result.
func (s *Server) attach(m Message, list optional[[]attachmentRef], uploads []upload) ([]Attachment, *Refusal) {
	var files []Attachment
	if !list.given {
		files = slices.Clone(m.Attachments)
	}
	listed := map[ID]bool{}
	for i, ref := range list.value {
		var id ID
		if err := id.UnmarshalText([]byte(ref.ID)); err != nil || listed[id] {
			return nil, invalid(item("attachments", i)+".id", "%q is not an id, or is listed twice", ref.ID)
		}
		listed[id] = true
		var file Attachment
		if j := slices.IndexFunc(uploads, func(u upload) bool { return u.index == id }); j >= 0 {
			file = s.store(uploads[j])
		} else if j := slices.IndexFunc(m.Attachments, func(a Attachment) bool { return a.ID == id }); j >= 0 {
			file = m.Attachments[j]
		} else {
			return nil, invalid(item("attachments", i)+".id", "%s is neither an upload nor a file of this message", id)
		}
		if ref.Filename != nil {
			file.Name = *ref.Filename
		}
		if ref.Description != nil {
			file.Alt = *ref.Description
		}
		files = append(files, file)
	}
	if isNew := m.ID == 0; isNew || !list.given || list.null {
		for _, u := range uploads {
			if !listed[u.index] {
				files = append(files, s.store(u))
			}
		}
	}
	return files, nil
}

func (s *Server) store(u upload) Attachment {
	return Attachment{ID: s.newID(), Name: u.name, Size: u.size, Data: u.data}
}

// collapse keeps the first of the embeds that share a URL.
func collapse(embeds []Embed) []Embed {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(embeds), func(e Embed) bool {
		repeat := e.URL != "" && seen[e.URL]
		seen[e.URL] = true
		return repeat
	})
}

var pingPattern = regexp.MustCompile(`@everyone|@here|<@([!&]?)(\d+)>`)

// mentions returns the mentions in a message's content that are allowed to notify someone.
func mentions(content string, allowed *allowedMentions, route Route) ([]string, *Refusal) {
	if allowed == nil {
		allowed = &allowedMentions{Parse: []string{"users"}}
		if route == ChannelCreate || route == ChannelEdit {
			allowed.Parse = []string{"users", "roles", "everyone"}
		}
	}
	ids := map[string][]string{"users": allowed.Users, "roles": allowed.Roles, "everyone": nil}
	var f form
	f.count("allowed_mentions.users", len(allowed.Users), 0, 100)
	f.count("allowed_mentions.roles", len(allowed.Roles), 0, 100)
	for _, kind := range allowed.Parse {
		if list, known := ids[kind]; !known || len(list) > 0 {
			f.fail("allowed_mentions.parse", "%q is unknown, or comes with a list of ids", kind)
		}
	}
	if f.fault != nil || !strings.Contains(content, "@") {
		return nil, f.fault
	}
	var pinged []string
	for _, match := range pingPattern.FindAllStringSubmatch(content, -1) {
		kind := "users"
		if match[2] == "" {
			kind = "everyone"
		} else if match[1] == "&" {
			kind = "roles"
		}
		if slices.Contains(allowed.Parse, kind) || slices.Contains(ids[kind], match[2]) {
			pinged = append(pinged, match[0])
		}
	}
	return pinged, nil
}
