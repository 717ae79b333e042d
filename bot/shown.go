package bot

import (
	"encoding/json"
	"regexp"
	"slices"
)

// A shownMessage is a message as Discord describes it.
type shownMessage struct {
	ID          MessageID        `json:"id"`
	Flags       int              `json:"flags"`
	Attachments []wireAttachment `json:"attachments"`
	Embeds      []struct {
		Image wireImage `json:"image"`
	} `json:"embeds"`
}

func (m shownMessage) private() bool { return m.Flags&ephemeralFlag != 0 }

var attachmentAddress = regexp.MustCompile(`attachments/\d+/(\d+)/([^/?]+)`)

// files lists the message's files. Discord leaves those that an embed shows
// out of its own list, so their ids are read from their addresses.
func (m shownMessage) files() []wireAttachment {
	files := append([]wireAttachment{}, m.Attachments...)
	for _, e := range m.Embeds {
		found := attachmentAddress.FindStringSubmatch(e.Image.URL)
		if found != nil && !slices.ContainsFunc(files, func(f wireAttachment) bool { return f.ID == found[1] }) {
			files = append(files, wireAttachment{found[1], found[2], e.Image.Description})
		}
	}
	return files
}

// readPosted reads the answer to a post, or to a callback with with_response.
// It returns the zero message if the answer names none.
func readPosted(body []byte) shownMessage {
	var answer struct {
		shownMessage
		Resource struct {
			Message *shownMessage `json:"message"`
		} `json:"resource"`
	}
	if len(body) == 0 || json.Unmarshal(body, &answer) != nil {
		return shownMessage{}
	}
	if m := answer.Resource.Message; m != nil {
		return *m
	}
	return answer.shownMessage
}
