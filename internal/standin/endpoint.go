package standin

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"
)

// A balancer sends interactions over HTTP, to each of the bot's processes in turn.
type balancer struct {
	key    ed25519.PrivateKey
	client *http.Client

	// The server's lock guards these.
	urls []string
	sent int
}

func newBalancer() balancer {
	_, key, _ := ed25519.GenerateKey(nil) // the system's source cannot fail
	return balancer{key: key, client: &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 128}}}
}

// PublicKey is the value for DISCORD_PUBLIC_KEY.
func (s *Server) PublicKey() string {
	return hex.EncodeToString(s.balancer.key[ed25519.SeedSize:])
}

// SetEndpoints takes interactions from the gateway, and posts them to these
// URLs in turn, as a load balancer would. Like Discord, it first insists that
// each answers a signed PING and refuses a badly signed one.
func (s *Server) SetEndpoints(urls ...string) error {
	ping := []byte(`{"type":1}`)
	for _, url := range urls {
		answer, err := s.postSigned(url, ping, s.Sign(ping, s.Now()))
		if err != nil {
			return err
		}
		var pong struct{ Type int }
		if answer.status != http.StatusOK || answer.kind != "application/json" || json.Unmarshal(answer.body, &pong) != nil || pong.Type != 1 {
			return fmt.Errorf("%s answered a PING with %d, %q, %s", url, answer.status, answer.kind, answer.body)
		}
		answer, err = s.postSigned(url, ping, s.Sign([]byte("{}"), s.Now()))
		if err != nil {
			return err
		}
		if answer.status != http.StatusUnauthorized {
			return fmt.Errorf("%s answered a bad signature with %d", url, answer.status)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.balancer.urls = urls
	s.changed.fire()
	return nil
}

// Sign returns the headers with which Discord would post a body at a given time.
func (s *Server) Sign(body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return http.Header{
		"Content-Type":          {"application/json"},
		"X-Signature-Timestamp": {timestamp},
		"X-Signature-Ed25519":   {hex.EncodeToString(ed25519.Sign(s.balancer.key, append([]byte(timestamp), body...)))},
	}
}

// deliver takes an interaction to the bot, by the one way that is in use.
func (s *Server) deliver(in *Interaction) error {
	s.mu.Lock()
	urls, turn := s.balancer.urls, s.balancer.sent
	s.balancer.sent++
	s.mu.Unlock()
	switch {
	case len(urls) > 0:
		go s.postInteraction(urls[turn%len(urls)], in)
	case s.opts.Endpoint == "":
		return s.dispatch(in)
	}
	return nil
}

// postInteraction expects the first response by the callback route, and then
// 202. An answer in the body is refused, as its files are reported to be lost.
func (s *Server) postInteraction(url string, in *Interaction) {
	body, _ := json.Marshal(in.payload) // it holds nothing that could fail
	answer, err := s.postSigned(url, body, s.Sign(body, s.Now()))
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err != nil: // the process is down, which the person sees as no answer
	case answer.status != http.StatusAccepted || len(answer.body) > 0:
		s.record(Refusal{Route: Endpoint, Status: answer.status, Reason: "expected 202 and no body", Excused: answer.status == http.StatusServiceUnavailable})
	case in.response.Type == 0:
		s.record(Refusal{Route: Endpoint, Status: answer.status, Reason: "answered before the callback", Excused: in.troubled})
	}
}

type endpointAnswer struct {
	status int
	kind   string
	body   []byte
}

func (s *Server) postSigned(url string, body []byte, header http.Header) (endpointAnswer, error) {
	request, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return endpointAnswer{}, err
	}
	request.Header = header
	response, err := s.balancer.client.Do(request)
	if err != nil {
		return endpointAnswer{}, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	return endpointAnswer{response.StatusCode, response.Header.Get("Content-Type"), body}, err
}
