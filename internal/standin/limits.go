package standin

import (
	"cmp"
	"net/http"
	"path"
	"slices"
	"strings"
)

const (
	maxFiles       = 10
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
	linkStyle      = 5
)

// checkMessage holds a whole message, new or edited, to Discord's limits.
func checkMessage(m *Message) *Refusal {
	var f form
	f.text("content", m.Content, 0, 2000)
	f.embeds(m.Embeds, m.Attachments)
	f.rows(m.Rows)
	for i, a := range m.Attachments {
		f.text(item("attachments", i)+".filename", a.Name, 1, 1024)
		f.text(item("attachments", i)+".description", a.Alt, 0, 1024)
	}
	switch {
	case f.fault != nil:
		return f.fault
	case len(m.Attachments) > maxFiles:
		return refuse(http.StatusBadRequest, CodeTooManyFiles, "Maximum number of attachments in a message reached (10)")
	case strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.Rows)+len(m.Attachments) == 0:
		return refuse(http.StatusBadRequest, CodeEmptyMessage, "Cannot send an empty message")
	}
	return nil
}

func (f *form) embeds(embeds []Embed, files []Attachment) {
	f.count("embeds", len(embeds), 0, 10)
	total := 0
	words := func(field, text string, most int) { total += f.text(field, strings.TrimSpace(text), 0, most) }
	for i, e := range embeds {
		at, before := item("embeds", i), total
		words(at+".title", e.Title, 256)
		words(at+".description", e.Description, 4096)
		words(at+".footer.text", e.Footer.Text, 2048)
		words(at+".author.name", e.Author.Name, 256)
		f.count(at+".fields", len(e.Fields), 0, 25)
		for j, field := range e.Fields {
			words(item(at+".fields", j)+".name", field.Name, 256)
			words(item(at+".fields", j)+".value", field.Value, 1024)
		}
		f.picture(at+".image.url", e.Image.URL, files)
		if e.URL != "" && !isWebURL(e.URL) {
			f.fail(at+".url", "must be an http or https URL")
		}
		if e.Color < 0 || e.Color > 0xffffff {
			f.fail(at+".color", "must be 0 to 0xffffff")
		}
		if total == before && e.Image.URL == "" {
			f.fail(at, "an embed must show something")
		}
	}
	if total > 6000 {
		f.fail("embeds", "must hold at most 6000 characters all told, not %d", total)
	}
}

func isWebURL(url string) bool {
	return strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://")
}

func (f *form) picture(field, url string, files []Attachment) {
	name, attached := strings.CutPrefix(url, "attachment://")
	switch {
	case url == "" || isWebURL(url):
	case !attached:
		f.fail(field, "must be an http, https or attachment URL")
	case !slices.ContainsFunc(files, func(a Attachment) bool { return a.Name == name }):
		f.fail(field, "the message has no attachment named %q", name)
	case !slices.Contains([]string{".png", ".gif", ".jpg", ".jpeg", ".webp"}, strings.ToLower(path.Ext(name))):
		f.fail(field, "%q is not a png, gif, jpg or webp file", name)
	}
}

func (f *form) rows(rows []Component) {
	f.count("components", len(rows), 0, 5)
	seen := map[string]bool{}
	for i, row := range rows {
		at := item("components", i)
		if row.Type != Row {
			f.fail(at+".type", "must be an action row")
		}
		f.count(at+".components", len(row.Components), 1, 5)
		for j, c := range row.Components {
			at := item(at+".components", j)
			switch c.Type {
			case Button:
				f.button(at, c, seen)
			case Select:
				if len(row.Components) > 1 {
					f.fail(at, "a select must be alone in its row")
				}
				f.menu(at, c, seen)
			default:
				f.fail(at+".type", "must be a button or a string select")
			}
		}
	}
}

func (f *form) customID(at, id string, seen map[string]bool) {
	f.text(at+".custom_id", id, 1, 100)
	if seen[id] {
		f.fail(at+".custom_id", "%q is used twice", id)
	}
	seen[id] = true
}

func (f *form) button(at string, c Component, seen map[string]bool) {
	f.text(at+".label", c.Label, 0, 80)
	if strings.TrimSpace(c.Label) == "" {
		f.fail(at+".label", "a button needs a label")
	}
	switch {
	case c.Style < 1 || c.Style > linkStyle:
		f.fail(at+".style", "must be 1 to 5")
	case c.Style == linkStyle:
		f.text(at+".url", c.URL, 1, 512)
		if c.CustomID != "" || !isWebURL(c.URL) {
			f.fail(at, "a link button takes an http or https URL and no custom id")
		}
	case c.URL != "":
		f.fail(at+".url", "only a link button takes a URL")
	default:
		f.customID(at, c.CustomID, seen)
	}
}

func (f *form) menu(at string, c Component, seen map[string]bool) {
	f.customID(at, c.CustomID, seen)
	f.text(at+".placeholder", c.Placeholder, 0, 150)
	f.count(at+".options", len(c.Options), 1, 25)
	values := map[string]bool{}
	for i, o := range c.Options {
		at := item(at+".options", i)
		f.text(at+".label", o.Label, 1, 100)
		f.text(at+".value", o.Value, 1, 100)
		f.text(at+".description", o.Description, 0, 100)
		if values[o.Value] {
			f.fail(at+".value", "%q is used twice", o.Value)
		}
		values[o.Value] = true
	}
}

// readModal checks a modal and unwraps its inputs.
func readModal(d *callbackData) (*Modal, *Refusal) {
	var f form
	f.text("custom_id", d.CustomID, 1, 100)
	f.text("title", d.Title, 1, 45)
	f.count("components", len(d.Components.value), 1, 5)
	modal := &Modal{CustomID: d.CustomID, Title: d.Title}
	seen := map[string]bool{}
	for i, wrapper := range d.Components.value {
		at := item("components", i)
		var input Component
		switch {
		case wrapper.Type == Row && len(wrapper.Components) == 1:
			input = wrapper.Components[0]
		case wrapper.Type == Label && wrapper.Component != nil:
			input = *wrapper.Component
			input.Label, input.Description = wrapper.Label, wrapper.Description
		}
		if input.Type != TextInput {
			f.fail(at, "must be a row or a label with one text input")
		}
		f.customID(at, input.CustomID, seen)
		f.text(at+".label", input.Label, 1, 45)
		f.text(at+".description", input.Description, 0, 100)
		f.text(at+".value", input.Value, 0, cmp.Or(input.MaxLength, 4000))
		f.text(at+".placeholder", input.Placeholder, 0, 100)
		if input.Style != 1 && input.Style != 2 {
			f.fail(at+".style", "must be 1 or 2")
		}
		if input.MaxLength < 0 || input.MaxLength > 4000 {
			f.fail(at+".max_length", "lengths must be 0 to 4000")
		}
		modal.Inputs = append(modal.Inputs, input)
		modal.wrappers = append(modal.wrappers, wrapper.Type)
	}
	return modal, f.fault
}
