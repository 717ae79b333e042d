package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

const (
	userAgent = "DiscordBot (https://github.com/saloon/saloon, 1)"

	maxTries      = 5
	maxRetryAfter = 30 * time.Second
	requestLimit  = 20 * time.Second
	// callbackLimit is well past the three seconds after which a first response is of no use.
	callbackLimit = 8 * time.Second
	maxResponse   = 16 << 20
	// globalRate stays under Discord's 50 a second for routes without an interaction's token.
	globalRate = 40
)

// A call is one request to Discord.
type call struct {
	method, path string
	token        string // the interaction's, if the path holds one
	contentType  string
	body         []byte

	// callback is the type of an interaction's first response, or 0.
	callback callbackType
	// creates says that a repeat would post a second message.
	creates bool
	// nonce lets Discord drop a repeat of a post to a channel.
	nonce string
	// awaitWebhook retries while Discord has yet to register the first response.
	awaitWebhook bool
	// repeat says that an earlier form of this call may have arrived.
	repeat bool
}

// rest sends requests with bounded retries. Its errors hold no token.
// It stands in for discordgo's client, whose rate limiter makes the edits of
// all interactions wait for one another, and whose retries have no bound.
type rest struct {
	base      string
	token     string
	transport *http.Transport
	global    *rate.Limiter
	limits    routeLimits
	clock     clock
	timing    *timing
}

func newRest(config Config, t *timing) *rest {
	transport := &http.Transport{
		DialContext:         config.Dial,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 2 * maxWaiting,
		WriteBufferSize:     32 << 10, // most pictures go in one write
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second},
	}
	if config.Dial == nil {
		transport.Proxy = http.ProxyFromEnvironment
	}
	return &rest{base: config.APIURL, token: config.Token, transport: transport, global: rate.NewLimiter(globalRate, 5), timing: t}
}

// do sends a call, and tries again where that is safe and may help.
func (r *rest) do(ctx context.Context, c call) ([]byte, error) {
	giveUp := time.Now().Add(callbackLimit)
	wait := r.timing.retry
	for try := 1; ; try++ {
		body, err := r.once(ctx, c)
		if err == nil || (try > 1 || c.repeat) && hasCode(err, alreadyAcknowledged) {
			return body, nil
		}
		pause := wait + rand.N(wait/2+1)
		if refusal, ok := errors.AsType[*apiError](err); ok {
			pause = max(pause, refusal.retryAfter)
		}
		tooLate := pause > maxRetryAfter || c.callback != 0 && pause > time.Until(giveUp)
		if try == maxTries || tooLate || !c.mayRetry(err) || !sleep(ctx, pause) {
			return nil, err
		}
		wait *= 2
	}
}

func (c call) mayRetry(err error) bool {
	if c.mayDouble(err) {
		return false
	}
	refusal, ok := errors.AsType[*apiError](err)
	return !ok || refusal.status == http.StatusTooManyRequests || refusal.status >= 500 ||
		c.awaitWebhook && refusal.Code == unknownWebhook
}

// posts reports whether the call makes a new message.
func (c call) posts() bool { return c.creates || c.nonce != "" || c.callback == messageCallback }

// mayDouble reports whether sending a call again after this error could post its message twice.
func (c call) mayDouble(err error) bool { return c.creates && mayHaveArrived(err) }

// once waits for the rate limits and sends a call.
func (r *rest) once(ctx context.Context, c call) ([]byte, error) {
	limit := callbackLimit
	if c.callback == 0 {
		limit = requestLimit
		if err := r.limits.wait(ctx, c); err != nil {
			return nil, err
		}
	}
	if c.token == "" {
		if err := r.global.Wait(ctx); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, c.method, r.base+c.path, bytes.NewReader(c.body))
	if err != nil {
		return nil, malformed("its address is not valid") // the error would quote the token
	}
	request.Header = http.Header{"Authorization": {"Bot " + r.token}, "User-Agent": {userAgent}}
	if c.contentType != "" {
		request.Header["Content-Type"] = []string{c.contentType}
	}
	sent := time.Now()
	response, err := r.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	r.clock.observe(response.Header.Get("Date"), sent, time.Now())
	if c.callback == 0 {
		r.limits.observe(c, response.Header)
	}
	if response.StatusCode == http.StatusNoContent {
		return nil, nil
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxResponse))
	if response.StatusCode < 300 {
		return body, err
	}
	refusal := newAPIError(response, body, r.token, c.token)
	if refusal.Global {
		r.limits.pauseAll(refusal.retryAfter)
	}
	return nil, refusal
}

// get decodes the answer to a GET.
func get[T any](ctx context.Context, r *rest, path string) (T, error) {
	var result T
	body, err := r.do(ctx, call{method: "GET", path: path})
	if err == nil {
		err = json.Unmarshal(body, &result)
	}
	return result, err
}
