package standin

import (
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// Opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

// Close codes.
const (
	closeBadOpcode     = 4001
	closeBadPayload    = 4002
	closeNotIdentified = 4003
	closeBadToken      = 4004
	closeIdentifiedYet = 4005
	closeBadSequence   = 4007
	closeRateLimited   = 4008
	closeTimedOut      = 4009
	closeBadShard      = 4010
	closeNeedsShards   = 4011
	closeBadVersion    = 4012
	closeBadIntents    = 4013
	closeDeniedIntents = 4014
)

const resumePath = "/resume"

type frame struct {
	Op   int    `json:"op"`
	Data any    `json:"d"`
	Seq  int    `json:"s,omitempty"`
	Type string `json:"t,omitempty"`
}

// A link is one websocket connection.
type link struct {
	conn      *websocket.Conn
	forResume bool       // it was opened at READY's resume_gateway_url
	writing   sync.Mutex // taken before the server's lock, never after

	// The server's lock guards these.
	fault   GatewayFault
	session *session
	greeted bool // it has sent Identify or Resume
	sent    window
}

// send cuts a connection that cannot be written to, which ends its reader.
func (l *link) send(f frame) {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.write(f)
}

func (l *link) write(f frame) {
	_ = l.conn.SetWriteDeadline(time.Now().Add(10 * time.Second)) // a failure shows in the write
	if err := l.conn.WriteJSON(f); err != nil {
		l.drop()
	}
}

// close sends a close frame, and gives the bot a moment to read it.
func (l *link) close(code int, reason string) {
	message := websocket.FormatCloseMessage(code, reason)
	_ = l.conn.WriteControl(websocket.CloseMessage, message, time.Now().Add(time.Second)) // the bot may be gone
	time.AfterFunc(time.Second, l.drop)
}

func (l *link) drop() { _ = l.conn.Close() }

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	var upgrader websocket.Upgrader
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	l := &link{conn: conn, forResume: r.URL.Path != "/"}
	defer l.drop()
	conn.SetReadLimit(1 << 20)

	s.mu.Lock()
	s.gateway.links[l] = true
	s.gateway.stats.Connections++
	if len(s.gateway.faults) > 0 {
		l.fault, s.gateway.faults = s.gateway.faults[0], s.gateway.faults[1:]
	}
	silent := l.fault.NoHello || l.fault.ReconnectForHello
	reconnect := l.fault.ReconnectForHello
	s.changed.fire()
	s.mu.Unlock()

	switch version := r.FormValue("v"); {
	case version != "9" && version != "10":
		s.expel(l, closeBadVersion, "Invalid API version")
		silent = true
	case reconnect:
		l.send(frame{Op: opReconnect})
	case !silent:
		l.send(frame{Op: opHello, Data: map[string]int64{"heartbeat_interval": s.opts.Heartbeat.Milliseconds()}})
	}
	err = s.listen(l, silent)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.detach(l, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
	delete(s.gateway.links, l)
}

// listen reads a connection to its end. Once deaf, it obeys nothing more.
func (s *Server) listen(l *link, deaf bool) error {
	for s.life.Err() == nil {
		_, data, err := l.conn.ReadMessage()
		if err != nil {
			return err
		}
		if deaf {
			continue
		}
		if fault := s.obey(l, data); fault != nil {
			s.expel(l, fault.Code, fault.Reason)
			deaf = true
		}
	}
	return http.ErrServerClosed
}

func (s *Server) expel(l *link, code int, reason string) {
	s.mu.Lock()
	s.record(Refusal{Route: Gateway, Code: code, Reason: reason})
	s.detach(l, true)
	s.mu.Unlock()
	l.close(code, reason)
}

// obey answers one frame, or says why the connection must close.
func (s *Server) obey(l *link, data []byte) *Refusal {
	var f struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if len(data) > 4096 || json.Unmarshal(data, &f) != nil {
		return refuse(0, closeBadPayload, "Error while decoding payload")
	}
	// Holding the link until the answer is written keeps READY ahead of any interaction.
	l.writing.Lock()
	defer l.writing.Unlock()
	s.mu.Lock()
	answers, fault := s.answer(l, f.Op, f.Data)
	script := l.fault
	s.changed.fire()
	s.mu.Unlock()

	for _, answer := range answers {
		l.write(answer)
	}
	if f.Op == opIdentify && fault == nil {
		if script.CloseOnIdentify != 0 {
			l.close(script.CloseOnIdentify, "scripted")
		} else if script.DropAfterReady {
			l.drop()
		}
	}
	return fault
}

func (s *Server) answer(l *link, op int, data []byte) ([]frame, *Refusal) {
	// A test's quick heartbeat shortens the minute in proportion.
	if left, _ := l.sent.take(120, min(time.Minute, 2*s.opts.Heartbeat)); left < 0 {
		return nil, refuse(0, closeRateLimited, "Rate limited")
	}
	switch op {
	case opHeartbeat:
		s.gateway.stats.Heartbeats++
		if l.fault.NoAcks {
			return nil, nil
		}
		return []frame{{Op: opAck}}, nil
	case opIdentify, opResume:
		var g greeting
		if json.Unmarshal(data, &g) != nil {
			return nil, refuse(0, closeBadPayload, "Error while decoding payload")
		}
		return s.greet(l, op, g)
	case opPresence:
		if !l.greeted {
			return nil, refuse(0, closeNotIdentified, "Not authenticated")
		}
		return nil, nil
	}
	return nil, refuse(0, closeBadOpcode, "Unknown opcode")
}
