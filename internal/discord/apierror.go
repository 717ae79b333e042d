package discord

import (
	"cmp"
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

// A Code is Discord's number for an error.
type Code int

// The codes that call for something other than giving up.
const (
	UnknownChannel      Code = 10003
	UnknownMessage      Code = 10008
	UnknownUser         Code = 10013
	UnknownWebhook      Code = 10015
	UnknownInteraction  Code = 10062
	AlreadyAcknowledged Code = 40060
	TooManyFollowUps    Code = 40094
	BlockedByProxy      Code = 40333
	ExpiredToken        Code = 50027
	InvalidBody         Code = 50035
	ThreadArchived      Code = 50083
	BlockedByAutoMod    Code = 200000
	HarmfulLink         Code = 240000
)

// An apiError is an answer other than success.
type apiError struct {
	status     int
	retryAfter time.Duration

	Code    Code            `json:"code"`
	Message string          `json:"message"`
	Errors  json.RawMessage `json:"errors"`
	Seconds float64         `json:"retry_after"`
	Global  bool            `json:"global"`
}

func newAPIError(response *http.Response, body []byte, secrets ...string) *apiError {
	e := &apiError{status: response.StatusCode}
	_ = json.Unmarshal(body, e) // a proxy's error page is not JSON, and its status must do
	e.retryAfter = cmp.Or(time.Duration(e.Seconds*float64(time.Second)), retryAfter(response.Header))
	e.Message = Redact(e.Message+" "+string(e.Errors), secrets...)
	return e
}

// retryAfter reads a header of seconds, or of a date. It returns 0 if there is none.
func retryAfter(h http.Header) time.Duration {
	if until, err := http.ParseTime(h.Get("Retry-After")); err == nil {
		return time.Until(until)
	}
	seconds, _ := strconv.ParseFloat(h.Get("Retry-After"), 64)
	return time.Duration(seconds * float64(time.Second))
}

func (e *apiError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("Discord answered %d (code %d) %s", e.status, e.Code, e.Message))
}

// HasCode reports whether Discord answered with one of these codes.
func HasCode(err error, codes ...Code) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// HasStatus reports whether Discord answered with one of these HTTP statuses.
func HasStatus(err error, statuses ...int) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(statuses, refusal.status)
}

// Refused reports whether Discord answered a request by turning it down, which it would do again.
func Refused(err error) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && refusal.status < 500 && refusal.status != http.StatusTooManyRequests && !errors.Is(err, ErrCutOff)
}

// unrouted reports whether the API lacks the route, as a proxy that passes only some may.
func unrouted(err error) bool {
	return HasStatus(err, http.StatusNotFound, http.StatusMethodNotAllowed)
}

// MayHaveArrived reports whether Discord may have acted on a request that failed.
func MayHaveArrived(err error) bool {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal.status >= 500
	}
	op, ok := errors.AsType[*net.OpError](err)
	return !errors.Is(err, ErrCutOff) && (!ok || op.Op != "dial")
}

// Redact takes secrets out of a text that is to be logged.
func Redact(text string, secrets ...string) string {
	for _, secret := range secrets {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[token]")
		}
	}
	return text
}
