package standin

import (
	"encoding/json"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/saloon/saloon/internal/work"
)

const apiPrefix = "/api/v10"

// A Route is a kind of request.
type Route string

// The routes. Those from Callback to WebhookDelete are authorized by an
// interaction's token and are free of the global rate limit.
const (
	Callback      Route = "callback"
	FollowUp      Route = "follow-up"
	WebhookGet    Route = "webhook get"
	WebhookEdit   Route = "webhook edit"
	WebhookDelete Route = "webhook delete"

	GatewayInfo   Route = "gateway info" // /gateway and /gateway/bot
	Account       Route = "account"      // the bot's user, application and guilds
	GetUser       Route = "get user"
	GetCommands   Route = "get commands"
	PutCommands   Route = "put commands"
	ChannelCreate Route = "channel create"
	ChannelEdit   Route = "channel edit"

	Gateway  Route = "gateway"  // the websocket
	Endpoint Route = "endpoint" // the bot's own, for interactions over HTTP
	Banned   Route = "banned"   // any request during a ban
	Unknown  Route = "unknown route"
)

func (r Route) byToken() bool {
	return r == Callback || r == FollowUp || r == WebhookGet || r == WebhookEdit || r == WebhookDelete
}

// A call is one request on its way through the stand-in.
type call struct {
	*http.Request
	route      Route
	header     http.Header // of the response
	uploads    []upload
	retryAfter time.Duration
}

// An action carries out a call under the server's lock. It returns the body of
// the response, or nil for 204.
type action func() (any, *Refusal)

// An endpoint reads a call, without the lock, and returns its action.
type endpoint func(*call) (action, *Refusal)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	add := func(method, path string, route Route, e endpoint) {
		mux.Handle(method+" "+apiPrefix+path, s.handler(route, e))
	}
	add("GET", "/gateway", GatewayInfo, bodiless(s.gatewayURL))
	add("GET", "/gateway/bot", GatewayInfo, bodiless(s.gatewayAdvice))
	add("GET", "/users/@me", Account, bodiless(botUser))
	add("GET", "/users/{user}", GetUser, bodiless(s.user))
	add("GET", "/users/@me/guilds", Account, bodiless(s.listGuilds))
	add("GET", "/applications/@me", Account, bodiless(s.application))
	for _, path := range []string{"/applications/{app}/commands", "/applications/{app}/guilds/{guild}/commands"} {
		add("GET", path, GetCommands, bodiless(s.listCommands))
		add("PUT", path, PutCommands, withBody(s, s.overwriteCommands))
	}
	add("POST", "/interactions/{id}/{token}/callback", Callback, withBody(s, s.callback))
	add("POST", "/webhooks/{app}/{token}", FollowUp, withBody(s, s.followUp))
	add("GET", "/webhooks/{app}/{token}/messages/{message}", WebhookGet, bodiless(s.getByToken))
	add("PATCH", "/webhooks/{app}/{token}/messages/{message}", WebhookEdit, withBody(s, s.editByToken))
	add("DELETE", "/webhooks/{app}/{token}/messages/{message}", WebhookDelete, bodiless(s.deleteByToken))
	add("POST", "/channels/{channel}/messages", ChannelCreate, withBody(s, s.createInChannel))
	add("PATCH", "/channels/{channel}/messages/{message}", ChannelEdit, withBody(s, s.editInChannel))
	mux.HandleFunc("GET /{$}", s.serveGateway)
	mux.HandleFunc("GET "+resumePath+"/{$}", s.serveGateway)
	mux.Handle("/", s.handler(Unknown, func(c *call) (action, *Refusal) {
		return nil, refuse(http.StatusNotFound, 0, "404: Not Found: "+c.Method+" "+c.URL.Path)
	}))
	return s.unlessBanned(mux)
}

func bodiless(do func(*call) (any, *Refusal)) endpoint {
	return func(c *call) (action, *Refusal) {
		return func() (any, *Refusal) { return do(c) }, nil
	}
}

func withBody[T any](s *Server, do func(*call, *T) (any, *Refusal)) endpoint {
	return func(c *call) (action, *Refusal) {
		payload, uploads, fault := s.readBody(c.Request)
		if fault != nil {
			return nil, fault
		}
		c.uploads = uploads
		var body T
		stray, err := decode(payload, &body)
		if err != nil {
			return nil, undecodable(err)
		}
		var objection error
		if s.opts.Inspect != nil {
			objection = s.opts.Inspect(c.route, payload)
		}
		return func() (any, *Refusal) {
			s.noteStray(c, stray)
			result, fault := do(c, &body)
			if objection != nil && fault == nil {
				s.record(Refusal{Route: c.route, Reason: objection.Error()})
			}
			return result, fault
		}, nil
	}
}

func (s *Server) handler(route Route, read endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{Request: r, route: route, header: w.Header()}
		c.header.Set("Date", s.Now().UTC().Format(http.TimeFormat))
		act, fault := read(c)
		script := s.nextFault(c)
		if script.Delay > 0 && !work.Pause(s.life, script.Delay) {
			return
		}
		if script.Status != 0 {
			if script.CarryOut {
				_, _ = s.carryOut(c, act, fault) // a refusal is recorded there
			}
			script.answer(w)
			return
		}
		result, fault := s.carryOut(c, act, fault)
		switch {
		case script.LoseResponse:
			panic(http.ErrAbortHandler) // net/http's way to drop the connection
		case c.retryAfter > 0:
			tooManyRequests(w, c.retryAfter, !fault.Excused)
		case fault != nil:
			writeJSON(w, fault.Status, fault.body())
		case result == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			writeJSON(w, http.StatusOK, result)
		}
	}
}

// carryOut runs an action unless the call is already at fault, and records any refusal.
func (s *Server) carryOut(c *call, act action, fault *Refusal) (any, *Refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests[c.route]++
	s.changed.fire()
	if denied := s.admit(c); denied != nil {
		fault = denied
	}
	var result any
	if fault == nil {
		result, fault = act()
	}
	if fault != nil {
		fault.Route = c.route
		s.record(*fault)
	}
	return result, fault
}

// admit checks the bot's token and the global rate limit.
func (s *Server) admit(c *call) *Refusal {
	if c.route.byToken() || c.route == Unknown || c.URL.Path == apiPrefix+"/gateway" {
		return nil
	}
	if s.tokenReset || c.Header.Get("Authorization") != "Bot "+s.opts.Token {
		return refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
	}
	if left, reset := s.global.take(50, time.Second); left < 0 {
		c.retryAfter = reset
		return refuse(http.StatusTooManyRequests, 0, "over the global limit of 50 requests a second")
	}
	return nil
}

// Requests counts the requests on a route that got past the scripted faults.
func (s *Server) Requests(route Route) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests[route]
}

// RenewGlobalLimit forgets the requests counted against the global limit, as if a second had passed.
func (s *Server) RenewGlobalLimit() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.global = window{}
}

// A window counts uses in fixed spans of time.
type window struct {
	ends time.Time
	used int
}

// take counts one use. It was one too many if left is negative.
func (w *window) take(limit int, span time.Duration) (left int, reset time.Duration) {
	now := time.Now()
	if !now.Before(w.ends) {
		*w = window{ends: now.Add(span)}
	}
	w.used++
	return limit - w.used, w.ends.Sub(now)
}

// pace applies a route's own rate limit and reports it in the headers.
func (c *call) pace(w *window, span time.Duration) *Refusal {
	const limit = 5
	left, reset := w.take(limit, span)
	rateHeaders(c.header, limit, max(left, 0), reset)
	if left < 0 {
		c.retryAfter = reset
		return refuse(http.StatusTooManyRequests, 0, "over the route's rate limit").excusedIf(true)
	}
	return nil
}

func rateHeaders(h http.Header, limit, left int, reset time.Duration) {
	h.Set("X-RateLimit-Limit", strconv.Itoa(limit))
	h.Set("X-RateLimit-Remaining", strconv.Itoa(left))
	h.Set("X-RateLimit-Reset", strconv.FormatFloat(float64(time.Now().Add(reset).UnixMilli()+1)/1000, 'f', 3, 64))
	h.Set("X-RateLimit-Reset-After", strconv.FormatFloat(seconds(reset), 'f', 3, 64))
	h.Set("X-RateLimit-Bucket", "standin")
}

// seconds rounds up to the millisecond, so that waiting this long is enough.
func seconds(d time.Duration) float64 { return math.Ceil(float64(d)/1e6) / 1000 }

func setRetryAfter(h http.Header, wait time.Duration) {
	h.Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
}

func tooManyRequests(w http.ResponseWriter, wait time.Duration, global bool) {
	setRetryAfter(w.Header(), wait)
	w.Header().Set("X-RateLimit-Scope", "user")
	if global {
		w.Header().Set("X-RateLimit-Scope", "global")
		w.Header().Set("X-RateLimit-Global", "true")
	}
	writeJSON(w, http.StatusTooManyRequests,
		map[string]any{"message": "You are being rate limited.", "retry_after": seconds(wait), "global": global})
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the bot has hung up
}
