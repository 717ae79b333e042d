// Package playground is a small chat client in the browser for the bot behind
// a stand-in Discord. It knows no game: it learns the commands from their
// registration and shows whatever the bot sends.
package playground

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

//go:embed web
var web embed.FS

// An Example is a command line that a newcomer can run with one click.
type Example struct {
	Line  string `json:"line"`
	About string `json:"about"`
}

// A site is the page and its API.
type site struct {
	discord  *standin.Server
	examples []Example

	mu     sync.Mutex
	modals map[standin.Seat]*standin.Interaction // the last one opened
}

// Populate gives a stand-in the playground's players and places. Call it before the bot starts, which may have posts due.
func Populate(discord *standin.Server) {
	for _, p := range players {
		discord.Join(p, standin.DM(p))
		for _, name := range channels {
			discord.Join(p, standin.Channel(standin.HomeGuild, name))
		}
	}
}

// Serve answers browsers until ctx ends, and closes the listener. The stand-in must have been through [Populate].
func Serve(ctx context.Context, listener net.Listener, discord *standin.Server, examples []Example) error {
	s := &site{discord: discord, examples: examples, modals: map[standin.Seat]*standin.Interaction{}}
	pages, err := fs.Sub(web, "web")
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(pages))
	mux.HandleFunc("GET /api/room", s.room)
	mux.Handle("GET /api/{player}/{place}/feed", s.seated(s.feed))
	mux.Handle("GET /api/{player}/{place}/files/{message}/{file}", s.seated(s.file))
	mux.Handle("POST /api/{player}/{place}/hints", s.seated(withJSON(hintsFor)))
	mux.Handle("POST /api/{player}/{place}/run", s.seated(withJSON(s.run)))
	mux.Handle("POST /api/{player}/{place}/use", s.seated(withJSON(s.use)))
	mux.Handle("POST /api/{player}/{place}/submit", s.seated(withJSON(s.submit)))
	mux.Handle("POST /api/{player}/{place}/dismiss", s.seated(withJSON(s.dismiss)))
	mux.Handle("POST /api/{player}/{place}/skip", s.seated(withJSON(s.skip)))

	server := &http.Server{
		Handler:           guard(mux),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// players are who one can play as. Their ids follow from their names, so their
// chips outlast a restart.
var players = []standin.Person{player("Ann"), player("Bob"), player("Cass"), player("Doc"), player("Eve"), player("Finn")}

// player makes Doc the one manager.
func player(nick string) standin.Person {
	p := standin.NewPerson(strings.ToLower(nick))
	p.Nick, p.Manager = nick, nick == "Doc"
	return p
}

// directMessages is the name of the place that is not a channel.
const directMessages = "dm"

var channels = []string{"saloon", "back-room"}

type personView struct {
	ID      standin.ID `json:"id"`
	Name    string     `json:"name"`
	Nick    string     `json:"nick"`
	Manager bool       `json:"manager,omitempty"`
}

func viewOfPerson(p standin.Person) personView {
	return personView{ID: p.ID, Name: p.Name, Nick: p.Nick, Manager: p.Manager}
}

type channelView struct {
	ID   standin.ID `json:"id"`
	Name string     `json:"name"`
}

// room tells the page who and what there is.
func (s *site) room(w http.ResponseWriter, _ *http.Request) {
	room := struct {
		Bot      personView    `json:"bot"`
		Players  []personView  `json:"players"`
		Channels []channelView `json:"channels"`
		Examples []Example     `json:"examples"`
	}{Bot: viewOfPerson(standin.BotPerson()), Examples: append([]Example{}, s.examples...)}
	for _, name := range channels {
		room.Channels = append(room.Channels, channelView{standin.Channel(standin.HomeGuild, name).Channel, name})
	}
	for _, p := range players {
		room.Players = append(room.Players, viewOfPerson(p))
	}
	writeJSON(w, http.StatusOK, room)
}

// A seatHandler serves a request made as one player in one place.
type seatHandler func(http.ResponseWriter, *http.Request, *standin.Seat)

func (s *site) seated(next seatHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("place")
		i := slices.IndexFunc(players, func(p standin.Person) bool { return p.Name == r.PathValue("player") })
		switch {
		case i >= 0 && name == directMessages:
			next(w, r, s.discord.Join(players[i], standin.DM(players[i])))
		case i >= 0 && slices.Contains(channels, name):
			next(w, r, s.discord.Join(players[i], standin.Channel(standin.HomeGuild, name)))
		default:
			http.NotFound(w, r)
		}
	}
}

// withJSON adapts a function whose errors are all fit to show to the player.
func withJSON[In, Out any](do func(context.Context, *standin.Seat, In) (Out, error)) seatHandler {
	return func(w http.ResponseWriter, r *http.Request, seat *standin.Seat) {
		var in In
		var out Out
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<17)).Decode(&in)
		if err == nil {
			out, err = do(r.Context(), seat, in)
		}
		if err != nil {
			writeJSON(w, http.StatusUnprocessableEntity, map[string]string{"error": err.Error()})
			return
		}
		writeJSON(w, http.StatusOK, out)
	}
}

func writeJSON[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the browser has gone
}
