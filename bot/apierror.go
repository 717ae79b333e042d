package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Discord's error codes.
const (
	unknownChannel      = 10003
	unknownMessage      = 10008
	unknownUser         = 10013
	unknownWebhook      = 10015
	unknownInteraction  = 10062
	alreadyAcknowledged = 40060
	tooManyFollowUps    = 40094
	expiredToken        = 50027
	invalidBody         = 50035
	threadArchived      = 50083
	blockedByAutoMod    = 200000
	harmfulLink         = 240000
)

// An apiError is an answer other than success.
type apiError struct {
	status     int
	retryAfter time.Duration

	Code    int             `json:"code"`
	Message string          `json:"message"`
	Errors  json.RawMessage `json:"errors"`
	Seconds float64         `json:"retry_after"`
	Global  bool            `json:"global"`
}

func newAPIError(response *http.Response, body []byte, secrets ...string) *apiError {
	e := &apiError{status: response.StatusCode}
	_ = json.Unmarshal(body, e) // a proxy's error page is not JSON, and its status must do
	if e.Seconds == 0 {
		e.Seconds, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	e.retryAfter = time.Duration(e.Seconds * float64(time.Second))
	e.Message = redact(e.Message+" "+string(e.Errors), secrets...)
	return e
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

// mayHaveArrived reports whether Discord may have acted on a request that failed.
func mayHaveArrived(err error) bool {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal.status >= 500
	}
	op, ok := errors.AsType[*net.OpError](err)
	return !ok || op.Op != "dial"
}

func redact(text string, secrets ...string) string {
	for _, secret := range secrets {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[token]")
		}
	}
	return text
}
