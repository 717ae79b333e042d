package chattest

import (
	"fmt"
	"strings"

	"github.com/saloon/saloon/internal/standin"
)

// setScene changes how the bot stands in the place where a person is.
func (s *scene) setScene(seat *standin.Seat, words []string) {
	var scene standin.Scene
	for word := range strings.FieldsSeq(strings.Join(words, " ")) {
		switch word {
		case "barred":
			scene.Denied = standin.ChannelRights
		case "installed":
			scene.Installers = []standin.ID{seat.Person.ID}
		case "private":
			scene.NoExternalApps = true
		default:
			s.fail("unknown scene %q", word)
		}
	}
	s.Discord.SetScene(seat.Place, scene)
}

// acceptSuggestion submits the name of the first suggestion that has the text.
func (s *scene) acceptSuggestion(seat *standin.Seat, text string) (*standin.Interaction, error) {
	response, err := s.last.Wait(s.Ctx)
	if err != nil {
		return nil, err
	}
	for _, choice := range response.Choices {
		if strings.Contains(standin.Readable(choice.Name), text) {
			return seat.SubmitName(s.last, choice)
		}
	}
	return nil, fmt.Errorf("no suggestion has %q", text)
}
