package playground_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/saloon/saloon/internal/standin"
)

func testClock(t *testing.T, v visit) {
	skip := func(label string) {
		t.Helper()
		v.openSidebar()
		v.click("#skips button", label)
	}
	skip("Skip the countdown")
	v.see("#complaint", "No message here is counting down")
	now := time.Now()
	v.ask(fmt.Sprintf("/say text:Dawn <t:%d:R>, and dusk <t:%d:R>.", now.Add(75*time.Hour).Unix(), now.Add(85*time.Hour).Unix()))
	v.see(".prose time:first-child", "in 3 days")
	skip("+1 day")
	v.see(".prose time:first-child", "in 2 days")
	skip("Skip the countdown")
	v.see(".prose time:first-child", " ago")
	v.see(".prose time:last-child", "in 10 hours")
}

type shownMessage struct {
	ID      standin.ID
	Content string
	Rows    []standin.Component
	Files   []struct{ Path string }
}

// awaitMessage follows a seat's feed, as "ann/saloon", until a message has the text.
func awaitMessage(t *testing.T, url, seat, text string) shownMessage {
	t.Helper()
	feed, response, err := websocket.DefaultDialer.DialContext(t.Context(), "ws"+strings.TrimPrefix(url, "http")+"/api/"+seat+"/feed", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	defer feed.Close()
	if err := feed.SetReadDeadline(time.Now().Add(patience)); err != nil {
		t.Fatal(err)
	}
	for {
		var update struct{ Changed []shownMessage }
		if err := feed.ReadJSON(&update); err != nil {
			t.Fatalf("waiting for %q: %v", text, err)
		}
		if i := slices.IndexFunc(update.Changed, func(m shownMessage) bool { return strings.Contains(m.Content, text) }); i >= 0 {
			return update.Changed[i]
		}
	}
}

func post(t *testing.T, url, body string) {
	t.Helper()
	if got := request(t, url, body); got.status != 200 {
		t.Fatalf("%s got %+v", body, got)
	}
}

func TestADawnAndARecapFallDueAsTheClockMovesOn(t *testing.T) {
	freshHome(t)
	url, stop := openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	post(t, url+"/api/doc/saloon/run", `{"line":"/house channel #back-room"}`)
	post(t, url+"/api/ann/saloon/run", `{"line":"/sevens bet 50"}`)
	bet := awaitMessage(t, url, "ann/saloon", "final score was")
	picture := request(t, url+"/api/ann/saloon/"+bet.Files[0].Path, "").body
	stop()

	url, stop = openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	if got := request(t, url+"/api/ann/saloon/"+bet.Files[0].Path, ""); got.status != 200 || got.body != picture {
		t.Errorf("after a restart the picture has status %d and %d bytes, want %d", got.status, len(got.body), len(picture))
	}
	for range 7 {
		post(t, url+"/api/ann/saloon/skip", `{"step":"day"}`)
	}
	// The recap goes to a channel that no tab has opened, so only the file can tell of it.
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		kept, err := os.ReadFile("saloon-playground.db-messages")
		if err != nil || time.Now().After(deadline) {
			t.Fatalf("no recap was posted (%v): %s", err, stop())
		}
		if strings.Contains(string(kept), `"Channel":"`+standin.Channel(standin.HomeGuild, "back-room").Channel.String()) {
			break
		}
	}
	awaitMessage(t, url, "bob/back-room", "week")

	post(t, url+"/api/ann/saloon/run", `{"line":"/island plant"}`)
	island := awaitMessage(t, url, "ann/saloon", "day 1 of 7")
	menu := island.Rows[0].Components[0]
	post(t, url+"/api/ann/saloon/use", fmt.Sprintf(`{"message":"%s","custom_id":%q,"values":[%q]}`, island.ID, menu.CustomID, menu.Options[0].Value))
	awaitMessage(t, url, "ann/saloon", "Planted")
	post(t, url+"/api/ann/saloon/skip", `{"step":"day"}`)
	awaitMessage(t, url, "bob/back-room", "dawn 1 of 7")
	if log := stop(); log != "" {
		t.Errorf("the bot logged:\n%s", log)
	}

	// New books do not inherit the old buttons.
	if err := os.Remove("saloon-playground.db"); err != nil {
		t.Fatal(err)
	}
	url, _ = openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	if got := request(t, url+"/api/ann/saloon/"+bet.Files[0].Path, ""); got.status != 404 {
		t.Errorf("with new books the old picture has status %d", got.status)
	}
}
