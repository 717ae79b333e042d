package standintest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/saloon/saloon/internal/standin"
)

// A schema holds the rules for each kind of body: by route, and for callbacks
// by the type of response as well.
type schema map[string]*jsonschema.Schema

// discordSchema is compiled once, since that takes longer than most tests.
// It is nil if DISCORD_SCHEMA is not set.
var discordSchema = sync.OnceValues(func() (schema, error) {
	if path := os.Getenv("DISCORD_SCHEMA"); path != "" {
		return compile(path)
	}
	return nil, nil
})

func compile(path string) (schema, error) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	s := schema{}
	for kind, definition := range map[standin.Route]string{
		standin.PutCommands:     "BulkOverwriteCommandsBody",
		standin.FollowUp:        "IncomingWebhookRequestPartial",
		standin.WebhookEdit:     "IncomingWebhookUpdateRequestPartial",
		standin.ChannelCreate:   "MessageCreateRequest",
		standin.ChannelEdit:     "MessageEditRequestPartial",
		standin.Callback + " 4": "CreateMessageInteractionCallbackRequest",
		standin.Callback + " 5": "CreateMessageInteractionCallbackRequest",
		standin.Callback + " 6": "UpdateMessageInteractionCallbackRequest",
		standin.Callback + " 7": "UpdateMessageInteractionCallbackRequest",
		standin.Callback + " 8": "ApplicationCommandAutocompleteCallbackRequest",
		standin.Callback + " 9": "ModalInteractionCallbackRequest",
	} {
		rules, err := compiler.Compile(path + "#/$defs/" + definition)
		if err != nil {
			return nil, err
		}
		s[string(kind)] = rules
	}
	return s, nil
}

func (s schema) check(route standin.Route, body []byte) error {
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	kind := string(route)
	switch value := value.(type) {
	case map[string]any:
		if route == standin.Callback {
			kind = fmt.Sprint(kind, " ", value["type"])
		}
	case []any:
		// Discord documents this bit set as a string; only the schema wants a number.
		for _, command := range value {
			fields, _ := command.(map[string]any)
			if bits, ok := fields["default_member_permissions"].(string); ok {
				fields["default_member_permissions"] = json.Number(bits)
			}
		}
	}
	rules := s[kind]
	if rules == nil {
		return fmt.Errorf("the schema has no rules for %s", kind)
	}
	return rules.Validate(value)
}
