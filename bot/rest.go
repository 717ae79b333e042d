package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

const (
	maxTries      = 5
	maxRetryAfter = 30 * time.Second
	// callbackLimit is well past the three seconds after which a first response is of no use.
	callbackLimit = 8 * time.Second
	// globalRate stays under Discord's 50 a second for routes without an interaction's token.
	globalRate = 40
)

// Discord's error codes.
const (
	unknownChannel      = 10003
	unknownMessage      = 10008
	unknownWebhook      = 10015
	unknownInteraction  = 10062
	alreadyAcknowledged = 40060
	tooManyFollowUps    = 40094
	invalidBody         = 50035
	threadArchived      = 50083
	expiredToken        = 50027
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
	// kept are the files of the message that an update is to leave in place.
	kept []wireAttachment
	// awaitWebhook retries while Discord has yet to register the first response.
	awaitWebhook bool
	// repeat says that an earlier form of this call may have arrived.
	repeat bool
}

// rest sends requests with bounded retries. Its errors hold no token.
type rest struct {
	base    string
	token   string
	session *discordgo.Session
	global  *rate.Limiter
	timing  *timing
}

func newRest(config Config, t *timing) *rest {
	transport := &http.Transport{
		DialContext:         config.Dial,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 128,
		WriteBufferSize:     32 << 10, // most pictures go in one write
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second},
	}
	if config.Dial == nil {
		transport.Proxy = http.ProxyFromEnvironment
	}
	session := newSession(config.Token)
	session.Client = &http.Client{Transport: statusErrors{transport}, Timeout: 20 * time.Second}
	return &rest{config.APIURL, config.Token, session, rate.NewLimiter(globalRate, 5), t}
}

// newSession returns a session that neither logs, caches nor reconnects by itself.
func newSession(token string) *discordgo.Session {
	s, _ := discordgo.New("Bot " + token) // it cannot fail
	s.LogLevel = -1
	s.StateEnabled = false
	s.ShouldReconnectOnError = false
	return s
}

// do sends a call, and tries again where that is safe and may help.
func (r *rest) do(ctx context.Context, c call) ([]byte, error) {
	if c.callback != 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, callbackLimit)
		defer cancel()
	}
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
		if try == maxTries || pause > maxRetryAfter || !c.mayRetry(err) || !sleep(ctx, pause) {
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

// mayDouble reports whether sending a call again after this error could post its message twice.
func (c call) mayDouble(err error) bool { return c.creates && mayHaveArrived(err) }

// mayHaveArrived reports whether Discord may have acted on a request that failed.
func mayHaveArrived(err error) bool {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal.status >= 500
	}
	op, ok := errors.AsType[*net.OpError](err)
	return !ok || op.Op != "dial"
}

func (r *rest) once(ctx context.Context, c call) ([]byte, error) {
	if c.token == "" {
		if err := r.global.Wait(ctx); err != nil {
			return nil, err
		}
	}
	// The library's own buckets make all edits wait for one another, and are never freed.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	body, err := r.session.RequestWithLockedBucket(c.method, r.base+c.path, c.contentType, c.body, bucket, 0, discordgo.WithContext(ctx))
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if refusal, ok := errors.AsType[*apiError](err); ok {
		refusal.Message = redact(refusal.Message+" "+string(refusal.Errors), r.token, c.token)
	}
	return body, err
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

func redact(text string, secrets ...string) string {
	for _, secret := range secrets {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[token]")
		}
	}
	return text
}

// An apiError is an answer other than success.
type apiError struct {
	status     int
	retryAfter time.Duration

	Code    int             `json:"code"`
	Message string          `json:"message"`
	Errors  json.RawMessage `json:"errors"`
	Seconds float64         `json:"retry_after"`
}

func (e *apiError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("Discord answered %d (code %d) %s", e.status, e.Code, e.Message))
}

func hasCode(err error, codes ...int) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(codes, refusal.Code)
}

func hasStatus(err error, status int) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && refusal.status == status
}

// unrouted reports whether the API lacks the route, as a proxy that passes only some may.
func unrouted(err error) bool {
	return hasStatus(err, http.StatusNotFound) || hasStatus(err, http.StatusMethodNotAllowed)
}

// statusErrors turns every failing status into an [apiError] before discordgo
// sees it: the library would retry without bound or lose the status.
type statusErrors struct{ *http.Transport }

func (t statusErrors) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.Transport.RoundTrip(request)
	if err != nil || response.StatusCode < 300 {
		return response, err
	}
	defer response.Body.Close()
	refusal := &apiError{status: response.StatusCode}
	// A proxy's error page is not JSON; its status must do.
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<16))
	_ = json.Unmarshal(body, refusal)
	if refusal.Seconds == 0 {
		refusal.Seconds, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	refusal.retryAfter = time.Duration(refusal.Seconds * float64(time.Second))
	return nil, refusal
}
