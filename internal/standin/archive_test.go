package standin_test

import (
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

func TestATokenOutlastsItsChannelsMemory(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{Keep: 2})
	first, m := b.say(`{"content":"first"}`)
	b.do("POST", first.webhook, `{"content":"follow-up"}`).want(200, 0)
	followUp := first.Messages()[1]
	b.Advance(time.Minute)
	for range 3 {
		b.say(`{"content":"later"}`)
	}
	if _, kept := b.Message(m.ID); kept || len(b.ann.Messages()) != 2 || b.Archived() != 1 {
		t.Fatalf("kept: %t, with %d interactions archived", kept, b.Archived())
	}
	b.do("PATCH", first.original, `{"content":"edited"}`).want(200, 0)
	b.do("PATCH", first.webhook+"/messages/"+followUp.ID.String(), `{"content":"edited"}`).want(200, 0)
	b.do("PATCH", "/channels/"+m.Place.Channel.String()+"/messages/"+m.ID.String(), `{"content":"edited"}`).want(200, 0)
	if got := b.Refusals(); len(got) > 0 {
		t.Errorf("got %v", got)
	}

	b.Advance(15 * time.Minute)
	for range 3 {
		b.say(`{"content":"later"}`)
	}
	b.Advance(15 * time.Minute)
	b.say(`{"content":"last"}`)
	b.do("PATCH", first.original, `{"content":"late"}`).want(401, standin.CodeTokenExpired)
	if b.Archived() != 0 {
		t.Errorf("%d dead tokens are kept", b.Archived())
	}
}
