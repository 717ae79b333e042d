package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net"
	"net/http"
	"strings"
)

// An upload is the part files[index] of a request.
type upload struct {
	index ID
	name  string
	size  int
	data  []byte
}

// readBody returns a request's JSON and its files.
func (s *Server) readBody(r *http.Request) ([]byte, []upload, *Refusal) {
	body := http.MaxBytesReader(nil, r.Body, maxRequestSize)
	kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")) // a bad header has no kind
	switch kind {
	case "application/json":
		payload, err := io.ReadAll(body)
		return payload, nil, unreadable(err)
	case "multipart/form-data":
		return s.readParts(multipart.NewReader(body, params["boundary"]))
	}
	return nil, nil, invalid("", "the Content-Type must be JSON or multipart/form-data")
}

func (s *Server) readParts(parts *multipart.Reader) ([]byte, []upload, *Refusal) {
	payload := []byte("{}")
	var uploads []upload
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF means that the body was cut short
			return payload, uploads, nil
		}
		if err != nil {
			return nil, nil, unreadable(err)
		}
		var data bytes.Buffer
		into, isPayload := io.Writer(&data), part.FormName() == "payload_json"
		if s.opts.DropFiles && !isPayload {
			into = io.Discard
		}
		size, err := io.Copy(into, part)
		if err != nil {
			return nil, nil, unreadable(err)
		}
		if isPayload {
			payload = data.Bytes()
			continue
		}
		u := upload{name: part.FileName(), size: int(size), data: data.Bytes()}
		if _, err := fmt.Sscanf(part.FormName(), "files[%d]", &u.index); err != nil {
			return nil, nil, invalid("", "a part must be payload_json or files[n], not %q", part.FormName())
		}
		switch {
		case u.size > maxFileSize:
			return nil, nil, refuse(http.StatusRequestEntityTooLarge, CodeFileTooLarge, "File uploaded exceeds the maximum size")
		case u.size == 0:
			return nil, nil, invalid("", "the file %q is empty, as when a reader is sent twice", u.name)
		}
		uploads = append(uploads, u)
	}
}

func unreadable(err error) *Refusal {
	if err == nil {
		return nil
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, CodeRequestTooLarge, "Request entity too large")
	}
	// A bot that is killed leaves half a request behind.
	_, cutOff := errors.AsType[*net.OpError](err)
	return invalid("", "reading the body: %v", err).excusedIf(cutOff || errors.Is(err, io.ErrUnexpectedEOF))
}

// decode reads JSON as Discord does, ignoring fields that it does not know.
// Since such a field is most likely misspelt, the first is reported as stray.
func decode[T any](data []byte, into *T) (stray, err error) {
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	err = strict.Decode(into)
	if err == nil && len(bytes.TrimSpace(data[strict.InputOffset():])) == 0 {
		return nil, nil
	}
	if err != nil && strings.HasPrefix(err.Error(), "json: unknown field") {
		stray = err
	}
	return stray, json.Unmarshal(data, into)
}

func undecodable(err error) *Refusal {
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return refuse(http.StatusBadRequest, CodeInvalidJSON, "The request body contains invalid JSON")
	}
	return invalid("", "%v", err)
}

func (s *Server) noteStray(c *call, stray error) {
	if stray != nil {
		s.record(Refusal{Route: c.route, Reason: stray.Error() + ", which is misspelt or is not modelled here"})
	}
}
