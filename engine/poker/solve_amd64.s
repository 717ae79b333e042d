//go:build !purego

#include "textflag.h"

// Register Yk has holds 4k to 4k+3, so the first two cards differ within a
// register and the last three between registers.

// ENTRY puts a hold's node, plus the next suited bit, in AX. Holds must come in order.
#define ENTRY(hold) \
	MOVWLZX (2*(hold))(SI), AX \
	SHRL    $1, CX             \
	ADCL    $0, AX

#define PAIR(hold, x) \
	ENTRY(hold)             \
	VMOVSD  (DX)(AX*8), x   \
	ENTRY(hold+1)           \
	VMOVHPD (DX)(AX*8), x, x

// FOUR looks up four totals, and transforms over the second card and the first.
#define FOUR(hold, x, y) \
	PAIR(hold, x)            \
	PAIR(hold+2, X8)         \
	VSUBPD      X8, x, x     \
	VINSERTF128 $1, X8, y, y \
	VPSRLDQ     $8, y, Y8    \
	VSUBPD      Y8, y, y

// EXCLUDE transforms over one card: each of the last four registers holds it.
#define EXCLUDE(a, b, c, d, e, f, g, h) \
	VSUBPD e, a, a \
	VSUBPD f, b, b \
	VSUBPD g, c, c \
	VSUBPD h, d, d

#define SCALE(hold, y) \
	VMULPD  (8*hold)(BX), y, y \
	VMOVUPD y, (8*hold)(DI)

// MARK sets the bits in AX of four holds that equal the top value, in Y8.
#define MARK(hold, y) \
	VCMPPD    $0, Y8, y, y \
	VMOVMSKPD y, CX        \
	SHLL      $hold, CX    \
	ORL       CX, AX

// func valueHoldsAVX2(values *[32]float64, nodes *[32]node, suited uint32, totals *float64, scales *[32]float64) (best uint32)
TEXT ·valueHoldsAVX2(SB), NOSPLIT, $0-44
	MOVQ values+0(FP), DI
	MOVQ nodes+8(FP), SI
	MOVL suited+16(FP), CX
	MOVQ totals+24(FP), DX
	MOVQ scales+32(FP), BX

	FOUR(0, X0, Y0)
	FOUR(4, X1, Y1)
	FOUR(8, X2, Y2)
	FOUR(12, X3, Y3)
	FOUR(16, X4, Y4)
	FOUR(20, X5, Y5)
	FOUR(24, X6, Y6)
	FOUR(28, X7, Y7)

	EXCLUDE(Y0, Y2, Y4, Y6, Y1, Y3, Y5, Y7)
	EXCLUDE(Y0, Y1, Y4, Y5, Y2, Y3, Y6, Y7)
	EXCLUDE(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)

	SCALE(0, Y0)
	SCALE(4, Y1)
	SCALE(8, Y2)
	SCALE(12, Y3)
	SCALE(16, Y4)
	SCALE(20, Y5)
	SCALE(24, Y6)
	SCALE(28, Y7)

	// The top value, in every lane of Y8.
	VMAXPD     Y0, Y1, Y8
	VMAXPD     Y2, Y3, Y9
	VMAXPD     Y4, Y5, Y10
	VMAXPD     Y6, Y7, Y11
	VMAXPD     Y8, Y9, Y8
	VMAXPD     Y10, Y11, Y9
	VMAXPD     Y8, Y9, Y8
	VPERM2F128 $1, Y8, Y8, Y9
	VMAXPD     Y8, Y9, Y8
	VPERMILPD  $5, Y8, Y9
	VMAXPD     Y8, Y9, Y8

	XORL AX, AX
	MARK(0, Y0)
	MARK(4, Y1)
	MARK(8, Y2)
	MARK(12, Y3)
	MARK(16, Y4)
	MARK(20, Y5)
	MARK(24, Y6)
	MARK(28, Y7)

	VZEROUPPER
	MOVL AX, best+40(FP)
	RET
