;; Unpacks the data, a bit at a time. `model.rs` is its other half, and `mod.rs` fills in the
;; names in braces.
(module
  (import "env" "memory" (memory 1 1))
  (func (export "unpack")
    (local $at i32) (local $bits i32) (local $read i32) (local $code i32) (local $range i32)
    (local $context i32) (local $weight i32) (local $sum i32) (local $step i32)
    (local $odds i32) (local $split i32) (local $bit i32)
    (local.set $at (i32.const {FIRST}))
    (local.set $range (i32.const 1))
    (loop $bytes
      (local.set $bits (i32.const 1))
      (loop $bits
        ;; Correct the weights that foretold the last bit, and add up those for this one.
        (local.set $sum (i32.const 0))
        (local.set $context (i32.const {CONTEXTS}))
        (loop $contexts
          (local.set $weight (i32.load offset={CHOSEN} (i32.mul (local.get $context) (i32.const 4))))
          (i32.store8 offset={WEIGHTS} (local.get $weight)
            (i32.add (i32.load8_s offset={WEIGHTS} (local.get $weight)) (local.get $step)))
          (i32.store offset={CHOSEN} (i32.mul (local.get $context) (i32.const 4))
            (local.tee $weight
              (i32.rem_u
                (i32.add
                  (i32.and
                    (i32.load (i32.sub (local.get $at) (i32.const 4)))
                    (i32.load offset={MASKS} (local.get $context)))
                  (i32.mul
                    (i32.add (i32.mul (local.get $bits) (i32.const {SPACING})) (local.get $context))
                    (i32.const {SCATTER})))
                (i32.const {WEIGHT_COUNT}))))
          (local.set $sum (i32.add (i32.load8_s offset={WEIGHTS} (local.get $weight)) (local.get $sum)))
          (br_if $contexts (local.tee $context (i32.sub (local.get $context) (i32.const 1)))))
        (local.set $odds
          (i32.add
            (i32.trunc_f32_s
              (f32.div
                (f32.convert_i32_s (i32.mul (local.get $sum) (i32.const {WIDEST_SWING})))
                (f32.sqrt
                  (f32.convert_i32_s
                    (i32.add (i32.mul (local.get $sum) (local.get $sum)) (i32.const {DOUBT}))))))
            (i32.const {EVEN})))

        (loop $refill
          (if (i32.lt_u (local.get $range) (i32.const {LEAST_RANGE}))
            (then
              (local.set $code
                (i32.or
                  (i32.shl (local.get $code) (i32.const 8))
                  (i32.load8_u offset={STREAM} (local.get $read))))
              (local.set $read (i32.add (local.get $read) (i32.const 1)))
              (local.set $range (i32.shl (local.get $range) (i32.const 8)))
              (br $refill))))
        (local.set $split (i32.mul (i32.div_u (local.get $range) (i32.const {CERTAIN})) (local.get $odds)))
        (local.set $range
          (if (result i32) (local.tee $bit (i32.lt_u (local.get $code) (local.get $split)))
            (then (local.get $split))
            (else
              (local.set $code (i32.sub (local.get $code) (local.get $split)))
              (i32.sub (local.get $range) (local.get $split)))))

        (local.set $step
          (i32.div_s
            (i32.sub (i32.mul (local.get $bit) (i32.const {CERTAIN})) (local.get $odds))
            (i32.const {ERROR_A_STEP})))
        (local.set $bits (i32.add (i32.add (local.get $bits) (local.get $bits)) (local.get $bit)))
        (br_if $bits (i32.lt_u (local.get $bits) (i32.const 256))))
      (i32.store8 (local.get $at) (local.get $bits))
      (if (i32.eq (local.tee $at (i32.add (local.get $at) (i32.const 1))) (i32.const {KEPT_START}))
        (then (local.set $at (i32.const {KEPT_END}))))
      (br_if $bytes (i32.ne (local.get $at) (i32.const {END}))))
    (memory.fill (local.get $at) (i32.const 0) (i32.const {SCRATCH_BYTES}))))
