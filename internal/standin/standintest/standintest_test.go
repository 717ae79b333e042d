package standintest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

// A trial is a test whose failures are collected instead of reported.
type trial struct {
	testing.TB
	cleanup  func()
	failures string
}

func (t *trial) Cleanup(f func())                  { t.cleanup = f }
func (t *trial) Errorf(format string, args ...any) { t.failures += fmt.Sprintf(format, args...) }

// failuresOf registers commands in a test of its own, and returns why that test failed.
func failuresOf(t *testing.T, opts standin.Options, commands string) string {
	t.Helper()
	inner := &trial{TB: t}
	s := NewWith(inner, opts)
	req, err := http.NewRequest("PUT", s.APIURL()+"/applications/"+standin.BotID.String()+"/commands", strings.NewReader(commands))
	if err != nil {
		t.Fatal(err)
	}
	req.Header = http.Header{"Authorization": {"Bot " + s.Token()}, "Content-Type": {"application/json"}}
	response, err := (&http.Transport{DialContext: s.DialContext}).RoundTrip(req)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	inner.cleanup()
	return inner.failures
}

const (
	good = `[{"name":"ping","description":"d","default_member_permissions":"32"}]`
	// The stand-in's own rules pass this, so only a schema can object.
	noContexts = `[{"name":"ping","description":"d","contexts":[]}]`
)

func TestRefusalFailsTheTest(t *testing.T) {
	t.Parallel()
	if got := failuresOf(t, standin.Options{}, good); got != "" {
		t.Errorf("failed with %s", got)
	}
	if got := failuresOf(t, standin.Options{}, `[{"name":"Ping","description":"d"}]`); !strings.Contains(got, "lower-case") {
		t.Errorf("got %q", got)
	}
}

func TestSchemaCheckCanFail(t *testing.T) {
	t.Parallel()
	small := filepath.Join(t.TempDir(), "schema.json")
	err := os.WriteFile(small, []byte(`{"$defs":{
		"BulkOverwriteCommandsBody":{"items":{"properties":{
			"contexts":{"minItems":1},"default_member_permissions":{"type":"integer"}}}},
		"IncomingWebhookRequestPartial":{},"IncomingWebhookUpdateRequestPartial":{},
		"MessageCreateRequest":{},"MessageEditRequestPartial":{},
		"CreateMessageInteractionCallbackRequest":{},"UpdateMessageInteractionCallbackRequest":{},
		"ApplicationCommandAutocompleteCallbackRequest":{},"ModalInteractionCallbackRequest":{}}}`), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := compile(small)
	if err != nil {
		t.Fatal(err)
	}
	schemas := map[string]standin.Options{"a small schema": {Inspect: rules.check}}
	if os.Getenv("DISCORD_SCHEMA") != "" {
		schemas["Discord's schema"] = standin.Options{}
	}
	for name, opts := range schemas {
		if got := failuresOf(t, opts, good); got != "" {
			t.Errorf("%s: failed with %s", name, got)
		}
		if got := failuresOf(t, opts, noContexts); !strings.Contains(got, "minItems") {
			t.Errorf("%s: got %q, want a complaint about minItems", name, got)
		}
	}
}
