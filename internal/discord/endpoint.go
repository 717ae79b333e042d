package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

const (
	// maxInteraction is many times the size of a press on the fullest message.
	maxInteraction = 1 << 20
	// signatureLife bounds the replay of a request that has been overheard.
	signatureLife = 5 * time.Minute
	// shutdownGrace lets the interactions that have arrived get their first response.
	shutdownGrace = 2250 * time.Millisecond
)

// serveEndpoint takes interactions over HTTP until ctx ends or registration fails for good.
func (c *Client) serveEndpoint(ctx context.Context, receive Receiver) error {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /interactions", func(w http.ResponseWriter, r *http.Request) { c.serveInteraction(receive, w, r) })
	server := &http.Server{
		Handler:        mux,
		ReadTimeout:    c.Timing.SlowClient,
		WriteTimeout:   c.Timing.SlowClient + callbackLimit,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
		ErrorLog:       slog.NewLogLogger(c.log.Handler(), slog.LevelDebug),
	}
	c.setServing(true)
	c.log.Info("serving POST /interactions", "endpoint", c.config.Endpoint.Addr().String())

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return c.register(ctx) })
	group.Go(func() error {
		if err := server.Serve(c.config.Endpoint); !errors.Is(err, http.ErrServerClosed) {
			return fmt.Errorf("serving interactions: %w", err)
		}
		return nil
	})
	<-ctx.Done()
	c.setServing(false)
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		_ = server.Close() // whatever is left is a slow client
	}
	return group.Wait()
}

// serveInteraction answers by the callback route and then with 202, since files in the
// answer itself are undocumented and reported to be lost.
func (c *Client) serveInteraction(receive Receiver, w http.ResponseWriter, r *http.Request) {
	body, status := c.readSigned(w, r)
	if status != http.StatusOK {
		http.Error(w, http.StatusText(status), status)
		return
	}
	var in Interaction
	_ = json.Unmarshal(body, &in) // a field of an unexpected type is skipped, and the rest is still decoded
	switch {
	case in.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`) // fails only if Discord has hung up
		return
	case in.ID == "" || in.Token == "" || in.App == "":
		http.Error(w, "not an interaction", http.StatusBadRequest)
		return
	}
	c.learnApp(in.App)
	if responded := receive(&in); responded != nil {
		select {
		case <-responded:
		case <-r.Context().Done():
		}
	}
	w.WriteHeader(http.StatusAccepted)
}

// readSigned returns the body of a request that Discord has signed just now, or the status to refuse it with.
func (c *Client) readSigned(w http.ResponseWriter, r *http.Request) ([]byte, int) {
	timestamp := r.Header.Get("X-Signature-Timestamp")
	seconds, errTime := strconv.ParseInt(timestamp, 10, 64)
	signature, errHex := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	if errTime != nil || errHex != nil || len(signature) != ed25519.SignatureSize ||
		c.clock.now().Sub(time.Unix(seconds, 0)).Abs() > signatureLife {
		return nil, http.StatusUnauthorized
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxInteraction))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, http.StatusRequestEntityTooLarge
	} else if err != nil {
		return nil, http.StatusRequestTimeout
	}
	if !ed25519.Verify(c.config.PublicKey, append([]byte(timestamp), body...), signature) {
		return nil, http.StatusUnauthorized
	}
	return body, http.StatusOK
}
