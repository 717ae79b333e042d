//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// How far each of eight plants shifts a random word to bring its four bits to the top.
DATA shifts<>+0(SB)/4, $28
DATA shifts<>+4(SB)/4, $24
DATA shifts<>+8(SB)/4, $20
DATA shifts<>+12(SB)/4, $16
DATA shifts<>+16(SB)/4, $12
DATA shifts<>+20(SB)/4, $8
DATA shifts<>+24(SB)/4, $4
DATA shifts<>+28(SB)/4, $0
GLOBL shifts<>(SB), RODATA|NOPTR, $32

// EIGHT moves the eight plants that lie at bytes past the pointers. Every lane
// of word holds the same 32 random bits. A blend chooses by the top bit of each
// lane: Y2 says whether to copy, Y3 along which axis, Y4 from which side.
#define EIGHT(at, word) \
	VPSLLVD   Y14, word, Y2         \
	VPADDD    Y2, Y2, Y3            \
	VPADDD    Y3, Y3, Y4            \
	VMOVDQU   at(DI), Y5            \
	VBLENDVPS Y4, at(R8), Y5, Y5    \
	VMOVDQU   (at-4)(SI), Y6        \
	VBLENDVPS Y4, (at+4)(SI), Y6, Y6 \
	VBLENDVPS Y3, Y6, Y5, Y5        \
	VMOVDQU   at(SI), Y6            \
	VBLENDVPS Y2, Y5, Y6, Y5        \
	VMOVDQU   Y5, at(DI)

// func sweepAVX2(cells *uint32, stride, blocks int, random uint64) uint64
TEXT ·sweepAVX2(SB), NOSPLIT, $0-40
	MOVQ    cells+0(FP), DI  // the row to the north, where results go
	MOVQ    stride+8(FP), AX
	MOVQ    blocks+16(FP), CX
	MOVQ    random+24(FP), BX
	LEAQ    (DI)(AX*4), SI   // the plants' own row
	LEAQ    (SI)(AX*4), R8   // the row to the south
	MOVQ    $const_sourceStride, R9
	MOVQ    $const_sourceMask, R10
	VMOVDQU shifts<>(SB), Y14
	PCALIGN $32

loop:
	// source.next
	ADDQ R9, BX
	MOVQ BX, AX
	XORQ R10, AX
	MULQ BX
	XORQ DX, AX

	VMOVQ        AX, X0
	VPBROADCASTQ X0, Y0
	VPSHUFD      $0x55, Y0, Y1
	VPSHUFD      $0x00, Y0, Y0
	EIGHT(0, Y0)
	EIGHT(32, Y1)

	ADDQ $64, DI
	ADDQ $64, SI
	ADDQ $64, R8
	DECQ CX
	JNZ  loop

	VZEROUPPER
	MOVQ BX, ret+32(FP)
	RET
