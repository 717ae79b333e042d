package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/saloon/saloon/internal/work"
)

// This file stands in for discordgo's client, whose rate limiter makes the edits
// of all interactions wait for one another, and whose retries have no bound.

const (
	userAgent = "DiscordBot (https://github.com/saloon/saloon, 1)"

	// MaxTries is how often one call is sent.
	MaxTries      = 5
	maxRetryAfter = 30 * time.Second
	requestLimit  = 20 * time.Second
	// callbackLimit is well past the three seconds after which a first response is of no use.
	callbackLimit = 8 * time.Second
	maxResponse   = 16 << 20
	// globalRate stays under Discord's 50 a second for routes without an interaction's token.
	globalRate = 40
)

func newTransport(config Config) *http.Transport {
	transport := &http.Transport{
		DialContext:         config.Dial,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 512,      // twice the interactions that may be waiting
		WriteBufferSize:     32 << 10, // most pictures go in one write
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second},
	}
	if config.Dial == nil {
		transport.Proxy = http.ProxyFromEnvironment
	}
	return transport
}

// Send sends data as the body of a call, beside its files, and returns the body of the answer.
func Send[T any](ctx context.Context, c *Client, call Call, data T, files []File) ([]byte, error) {
	var err error
	if call.callback == 0 {
		call.contentType, call.body, err = encodeBody(data, files)
	} else {
		call.contentType, call.body, err = encodeBody(struct {
			Type CallbackType `json:"type"`
			Data T            `json:"data"`
		}{call.callback, data}, files)
	}
	if err != nil {
		return nil, err
	}
	return c.Do(ctx, call)
}

// get decodes the answer to a GET.
func get[T any](ctx context.Context, c *Client, path string) (T, error) {
	var result T
	body, err := c.Do(ctx, Call{method: "GET", path: path})
	if err == nil {
		err = json.Unmarshal(body, &result)
	}
	return result, err
}

// User looks an account up.
func (c *Client) User(ctx context.Context, id UserID) (User, error) {
	return get[User](ctx, c, "/users/"+string(id))
}

// Probe sends a GET as it is, and an edit with no changes. Unlike a
// GET through a channel, such an edit does not need Read Message History.
func (c *Client) Probe(ctx context.Context, call Call) ([]byte, error) {
	if call.method == "GET" {
		return c.Do(ctx, call)
	}
	return Send(ctx, c, call, json.RawMessage(`{"allowed_mentions":{"parse":[]}}`), nil)
}

// Do sends a call, and tries again where that is safe and may help.
func (c *Client) Do(ctx context.Context, call Call) ([]byte, error) {
	giveUp := time.Now().Add(callbackLimit)
	wait := c.Timing.Retry
	for try := 1; ; try++ {
		body, err := c.once(ctx, call)
		if err == nil || (try > 1 || call.Repeat) && HasCode(err, AlreadyAcknowledged) {
			return body, nil
		}
		pause := max(wait+rand.N(wait/2+1), c.banLeft())
		if refusal, ok := errors.AsType[*apiError](err); ok {
			pause = max(pause, refusal.retryAfter)
		}
		tooLate := pause > maxRetryAfter || call.callback != 0 && pause > time.Until(giveUp)
		if try == MaxTries || tooLate || !call.mayRetry(err) || !work.Pause(ctx, pause) {
			return nil, err
		}
		wait *= 2
	}
}

func (call Call) mayRetry(err error) bool {
	if call.MayDouble(err) || errors.Is(err, errBadToken) {
		return false
	}
	refusal, ok := errors.AsType[*apiError](err)
	return !ok || refusal.status == http.StatusTooManyRequests || refusal.status >= 500 ||
		call.AwaitWebhook && refusal.Code == UnknownWebhook
}

// awaitLimits returns nil when the call may be sent.
func (c *Client) awaitLimits(ctx context.Context, call Call) error {
	if call.callback == 0 {
		if err := c.limits.wait(ctx, call); err != nil {
			return err
		}
	}
	if call.token == "" && c.global.Wait(ctx) != nil {
		return cmp.Or[error](ctx.Err(), &apiError{status: http.StatusTooManyRequests, Message: "or would have: too many requests are waiting"})
	}
	return c.CutOff()
}

// once sends a call one time.
func (c *Client) once(ctx context.Context, call Call) ([]byte, error) {
	if err := c.awaitLimits(ctx, call); err != nil {
		return nil, err
	}
	limit := requestLimit
	if call.callback != 0 {
		limit = callbackLimit
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, call.method, c.config.APIURL+call.path, bytes.NewReader(call.body))
	if err != nil {
		return nil, errors.New("a request's address is not valid") // err would quote the token
	}
	request.Header = http.Header{"Authorization": {"Bot " + c.config.Token}, "User-Agent": {userAgent}}
	if call.contentType != "" {
		request.Header["Content-Type"] = []string{call.contentType}
	}
	sent := time.Now()
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	c.clock.observe(response.Header.Get("Date"), sent, time.Now())
	if call.callback == 0 {
		c.limits.observe(call, response.Header)
	}
	if response.StatusCode == http.StatusNoContent {
		return nil, nil
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxResponse))
	if response.StatusCode < 300 {
		return body, err
	}
	return nil, c.heed(newAPIError(response, body, c.config.Token, call.token), response.Header, call.token != "")
}
