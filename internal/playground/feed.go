package playground

import (
	"bytes"
	"fmt"
	"image"
	_ "image/gif" // for the sizes of pictures
	_ "image/jpeg"
	_ "image/png"
	"mime"
	"net/http"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/gorilla/websocket"

	"github.com/saloon/saloon/internal/standin"
)

// An update brings a page up to date with its place.
type update struct {
	Online bool `json:"online"`
	// Ahead is how many milliseconds the clock has been moved on by.
	Ahead int64 `json:"ahead"`
	// Order is every message that is to be shown, and Changed are those that
	// the page does not yet have as they now are.
	Order   []standin.ID  `json:"order"`
	Changed []messageView `json:"changed"`
}

type messageView struct {
	ID        standin.ID          `json:"id"`
	Time      time.Time           `json:"time"`
	Content   string              `json:"content,omitempty"`
	Embeds    []standin.Embed     `json:"embeds,omitempty"`
	Rows      []standin.Component `json:"rows,omitempty"`
	Files     []fileView          `json:"files,omitempty"`
	Ephemeral bool                `json:"ephemeral,omitempty"`
	Loading   bool                `json:"loading,omitempty"`
	Edited    bool                `json:"edited,omitempty"`
	Pings     []string            `json:"pings,omitempty"`
	Asker     standin.ID          `json:"asker,omitempty"`
	Line      string              `json:"line,omitempty"`
	Parent    standin.ID          `json:"parent,omitempty"`
}

type fileView struct {
	standin.Attachment
	Path    string `json:"path"` // under the seat's part of the API
	Width   int    `json:"width,omitempty"`
	Height  int    `json:"height,omitempty"`
	Preview string `json:"preview,omitempty"`
}

// A version tells the states of one message apart.
type version struct {
	edits   int
	loading bool
}

// feed sends updates down a websocket. An event stream would do, but browsers
// allow only six of those to one host, and each tab needs one.
func (s *site) feed(w http.ResponseWriter, r *http.Request, seat *standin.Seat) {
	var upgrader websocket.Upgrader
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	defer conn.Close()
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		_, _, _ = conn.NextReader() // the page sends nothing, so this returns when it leaves
	}()

	var last update
	shown := map[standin.ID]version{}
	for {
		changed := s.discord.Changed()
		next := update{Online: len(s.discord.Online()) > 0, Ahead: s.discord.Ahead().Milliseconds(), Order: []standin.ID{}, Changed: []messageView{}}
		versions := map[standin.ID]version{}
		for _, m := range seat.Messages() {
			next.Order = append(next.Order, m.ID)
			versions[m.ID] = version{m.Edits, m.Loading}
			if was, ok := shown[m.ID]; !ok || was != versions[m.ID] {
				next.Changed = append(next.Changed, viewOfMessage(m))
			}
		}
		if last.Order == nil || len(next.Changed) > 0 || next.Online != last.Online || next.Ahead != last.Ahead || !slices.Equal(next.Order, last.Order) {
			if conn.WriteJSON(next) != nil {
				return
			}
		}
		last, shown = next, versions
		select {
		case <-changed:
		case <-gone:
			return
		case <-r.Context().Done():
			return
		}
	}
}

func viewOfMessage(m standin.Message) messageView {
	v := messageView{
		ID: m.ID, Time: m.ID.Time(), Content: m.Content, Embeds: m.Embeds, Rows: m.Rows,
		Ephemeral: m.Ephemeral, Loading: m.Loading, Edited: m.Edits > 0, Pings: m.Pings,
		Asker: m.Asker.ID, Line: m.Line, Parent: m.Parent,
	}
	for _, a := range m.Attachments {
		file := fileView{Attachment: a, Path: fmt.Sprintf("files/%s/%s", m.ID, a.ID)}
		if size, _, err := image.DecodeConfig(bytes.NewReader(a.Data)); err == nil {
			file.Width, file.Height = size.Width, size.Height
		} else if utf8.Valid(a.Data) {
			const previewSize = 50 << 10 // as in Discord
			file.Preview = string(bytes.ToValidUTF8(a.Data[:min(len(a.Data), previewSize)], nil))
		}
		v.Files = append(v.Files, file)
	}
	return v
}

// file serves an attachment: a picture as itself, and anything else as a download.
func (s *site) file(w http.ResponseWriter, r *http.Request, seat *standin.Seat) {
	var id standin.ID
	if id.UnmarshalText([]byte(r.PathValue("message"))) != nil {
		http.NotFound(w, r)
		return
	}
	m, _ := seat.Message(id) // one that cannot be seen has no files
	// The page may still be fetching a version that has just been replaced.
	for _, version := range append([]standin.Message{m}, m.Earlier...) {
		for _, a := range version.Attachments {
			if a.ID.String() == r.PathValue("file") {
				writeFile(w, a)
				return
			}
		}
	}
	http.NotFound(w, r)
}

func writeFile(w http.ResponseWriter, a standin.Attachment) {
	kind, disposition := "application/octet-stream", "attachment"
	if _, format, err := image.DecodeConfig(bytes.NewReader(a.Data)); err == nil {
		kind, disposition = "image/"+format, "inline"
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": a.Name}))
	w.Header().Set("Cache-Control", "private, max-age=3600, immutable")
	_, _ = w.Write(a.Data) // fails only if the browser has gone
}
