;; Unpacks the data, a bit at a time. `model.rs`, `votes.rs` and `coder.rs` are its other half, and
;; `mod.rs` fills in the names in braces.
(module
  (import "env" "memory" (memory 1 1))
  (func (export "unpack")
    (local $at i32) (local $prefix i32) (local $read i32) (local $state i32) (local $error i32)
    (local $voter i32) (local $place i32) (local $lean i32) (local $earned_by_votes i32)
    (local $context i32) (local $weight i32) (local $credit i32) (local $earned i32)
    (local $sum i32) (local $odds i32) (local $rest i32) (local $share i32) (local $bit i32)
    (loop $bytes
      ;; Link this byte to the last that followed the same one.
      (i32.store16 offset={LINKS} (i32.mul (local.tee $voter (local.get $at)) (i32.const 2))
        (i32.load16_u offset={LATEST}
          (local.tee $place (i32.mul (i32.load8_u offset={PREVIOUS} (local.get $at)) (i32.const 2)))))
      (i32.store16 offset={LATEST} (local.get $place) (local.get $at))

      ;; Count the votes for each byte, and then for each prefix.
      (memory.fill (i32.const {VOTES}) (i32.const 0) (i32.const {VOTES_BYTES}))
      (loop $voters
        (i32.store offset={VOTES_FOR_BYTES}
          (local.tee $place
            (i32.mul
              (i32.load8_u offset={BYTES}
                (local.tee $voter (i32.load16_u offset={LINKS} (i32.mul (local.get $voter) (i32.const 2)))))
              (i32.const 4)))
          (i32.add
            (i32.load offset={VOTES_FOR_BYTES} (local.get $place))
            (i32.div_u
              (i32.shl
                (i32.const {VOICE})
                (i32.shr_u
                  (i32.clz
                    (i32.xor (i32.load offset={BEFORE} (local.get $voter)) (i32.load offset={BEFORE} (local.get $at))))
                  (i32.const 1)))
              (i32.add (i32.sub (local.get $at) (local.get $voter)) (i32.const {ALOOFNESS})))))
        (br_if $voters (local.get $voter)))
      (local.set $prefix (i32.const 256))
      (loop $prefixes
        (i32.store offset={VOTES}
          (i32.mul (local.tee $prefix (i32.sub (local.get $prefix) (i32.const 1))) (i32.const 4))
          (i32.add
            (i32.load offset={VOTES} (local.tee $place (i32.mul (local.get $prefix) (i32.const 8))))
            (i32.load offset={VOTES_FOR_SET} (local.get $place))))
        (br_if $prefixes (i32.ne (local.get $prefix) (i32.const 1))))

      (loop $bits
        ;; Each adviser learns from the last bit, and adds its lean on this one.
        (local.set $sum
          (i32.mul
            (i32.add
              (local.tee $earned_by_votes
                (i32.add (i32.mul (local.get $lean) (local.get $error)) (local.get $earned_by_votes)))
              (i32.const {TRUST_IN_VOTES}))
            (local.tee $lean
              (i32.div_s
                (i32.sub
                  (i32.reinterpret_f32
                    (f32.convert_i32_u
                      (i32.add
                        (i32.load offset={VOTES_FOR_SET} (local.tee $place (i32.mul (local.get $prefix) (i32.const 8))))
                        (i32.const {BENEFIT}))))
                  (i32.reinterpret_f32
                    (f32.convert_i32_u
                      (i32.add (i32.load offset={VOTES} (local.get $place)) (i32.const {BENEFIT})))))
                (i32.const {LEAN_UNIT})))))
        (local.set $context (i32.const {CONTEXTS_BYTES}))
        (loop $contexts
          (i32.store8 offset={WEIGHTS}
            (local.tee $place
              (i32.load offset={CHOSEN} (local.tee $context (i32.sub (local.get $context) (i32.const 4)))))
            (i32.add
              (local.tee $weight (i32.load8_s offset={WEIGHTS} (local.get $place)))
              (i32.div_s
                (i32.mul
                  (i32.sub (i32.const {PULL}) (local.tee $credit (i32.mul (local.get $weight) (local.get $error))))
                  (local.get $error))
                (i32.const {INERTIA}))))
          (i32.store offset={EARNED} (local.get $context)
            (local.tee $earned (i32.add (i32.load offset={EARNED} (local.get $context)) (local.get $credit))))
          (i32.store offset={CHOSEN} (local.get $context)
            (local.tee $place
              (i32.rem_u
                (i32.add
                  (i32.or (i32.load offset={BEFORE} (local.get $at)) (i32.load offset={IGNORED} (local.get $context)))
                  (i32.mul (local.get $prefix) (i32.const {SCATTER})))
                (i32.const {WEIGHT_COUNT}))))
          (local.set $sum
            (i32.add
              (i32.mul
                (i32.load8_s offset={WEIGHTS} (local.get $place))
                (i32.add (local.get $earned) (i32.const {TRUST_IN_CONTEXTS})))
              (local.get $sum)))
          (br_if $contexts (local.get $context)))

        (loop $refill
          (if (i32.lt_u (local.get $state) (i32.const {LEAST_STATE}))
            (then
              (local.set $state
                (i32.or
                  (i32.shl (local.get $state) (i32.const 8))
                  (i32.load8_u offset={STREAM} (local.get $read))))
              (local.set $read (i32.add (local.get $read) (i32.const 1)))
              (br $refill))))
        (local.set $odds
          (i32.add
            (i32.trunc_sat_f32_u
              (f32.div
                (f32.const {ODDS_SPAN})
                (f32.add
                  (f32.abs (f32.reinterpret_i32 (i32.sub (i32.const {EVEN}) (local.get $sum))))
                  (f32.const 1))))
            (i32.const 1)))
        (local.set $share (i32.mul (local.get $odds) (i32.div_u (local.get $state) (i32.const {CERTAIN}))))
        (local.set $state
          (select
            (i32.add (local.get $share) (local.tee $rest (i32.rem_u (local.get $state) (i32.const {CERTAIN}))))
            (i32.sub (i32.sub (local.get $state) (local.get $share)) (local.get $odds))
            (local.tee $bit (i32.lt_u (local.get $rest) (local.get $odds)))))

        (local.set $error
          (i32.div_s
            (i32.sub (i32.mul (local.get $bit) (i32.const {CERTAIN})) (local.get $odds))
            (i32.const {ERROR_UNIT})))
        (local.set $prefix (i32.add (i32.add (local.get $prefix) (local.get $prefix)) (local.get $bit)))
        (br_if $bits (i32.lt_u (local.get $prefix) (i32.const 256))))
      (i32.store8 offset={BYTES} (local.get $at) (local.get $prefix))
      (br_if $bytes
        (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 1))) (i32.const {BYTE_COUNT}))))
    (memory.copy (i32.const {HEAD}) (i32.const {END}) (i32.const {HEAD_BYTES}))
    (memory.fill (i32.const {END}) (i32.const 0) (i32.const {SCRATCH_BYTES}))))
