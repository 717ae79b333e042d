package bot

import (
	"encoding/json"
)

// A shownMessage is a message as Discord describes it.
type shownMessage struct {
	ID    MessageID `json:"id"`
	Flags int       `json:"flags"`
}

func (m shownMessage) private() bool { return m.Flags&ephemeralFlag != 0 }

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
