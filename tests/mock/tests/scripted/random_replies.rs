//! Seeded property tests over the sizes and statuses that a driver reports.

use mock_driver::{Object, words};
use opencl_ffi::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::{bool::weighted, sample::select};
use std::cell::Cell;
use support::property::for_all;

/// Random bytes are not valid pointers, so the lists of strings are left out.
fn any_query() -> impl Strategy<Value = DeviceInfo> {
    select(DeviceInfo::ALL).prop_map(|query| match query {
        DeviceInfo::SpirvExtensions | DeviceInfo::SpirvExtendedInstructionSets => DeviceInfo::Name,
        _ => query,
    })
}

fn any_size() -> impl Strategy<Value = usize> {
    const HUGE: &[usize] = &[
        MAX_REPLY_SIZE + 1,
        usize::MAX / 2,
        usize::MAX - 7,
        usize::MAX,
    ];
    // `prop_oneof!` and `option::of` would take most of these tests' time under valgrind and QEMU.
    (0..10, 0..5000_usize).prop_map(|(kind, number)| match kind {
        0..3 => number % 20,
        3..6 => number % 7 * size_of::<cl_uint>(),
        6 => number % 4 * size_of::<cl_name_version>(),
        // Around the size of the buffer for a short text.
        7 => 250 + number % 10,
        8 => number,
        _ => HUGE[number % HUGE.len()],
    })
}

fn maybe_size(chance: f64) -> impl Strategy<Value = Option<usize>> {
    (weighted(chance), any_size()).prop_map(|(is_there, size)| is_there.then_some(size))
}

fn any_status() -> impl Strategy<Value = cl_int> {
    (0..20).prop_map(|kind| match kind {
        0..15 => CL_SUCCESS,
        15..17 => CL_INVALID_VALUE,
        17 => CL_OUT_OF_RESOURCES,
        18 => 1,
        _ => cl_int::MIN,
    })
}

/// What the driver does in one call.
#[derive(Debug)]
struct Step {
    reported: Option<usize>,
    /// `None` to write as many bytes as it reports.
    written: Option<usize>,
    status: cl_int,
}

fn any_step() -> impl Strategy<Value = Step> {
    (maybe_size(0.95), maybe_size(0.5), any_status()).prop_map(|(reported, written, status)| Step {
        reported,
        written,
        status,
    })
}

/// The bytes of a reply that is one number, or a list of them.
fn bytes_of(value: &InfoType) -> Option<Vec<u8>> {
    Some(match value {
        InfoType::Uint(number) => number.to_ne_bytes().into(),
        InfoType::Ulong(number) => number.to_ne_bytes().into(),
        InfoType::Size(number) => number.to_ne_bytes().into(),
        InfoType::Ptr(number) => number.to_ne_bytes().into(),
        InfoType::VecUchar(bytes) => bytes.clone(),
        InfoType::VecUint(list) => list.iter().flat_map(|n| n.to_ne_bytes()).collect(),
        InfoType::VecUlong(list) => list.iter().flat_map(|n| n.to_ne_bytes()).collect(),
        InfoType::VecSize(list) => words(list),
        InfoType::VecIntPtr(list) => list.iter().flat_map(|n| n.to_ne_bytes()).collect(),
        _ => return None,
    })
}

/// Whether 8 bytes hold the same number as 4.
fn is_widened(wide: &[u8], narrow: &[u8]) -> bool {
    let narrow = narrow.try_into().map(u32::from_ne_bytes);
    narrow.is_ok_and(|number| u64::from(number).to_ne_bytes() == wide)
}

#[test]
fn an_honest_reply_of_any_size_is_returned_whole_or_has_the_wrong_size() {
    let decoded = Cell::new(0);
    let replies = (any_query(), any_size(), any::<[u8; 13]>());
    for_all(5000, replies, |(query, size, pattern)| {
        let mut reply = pattern.repeat((size % 5000).div_ceil(pattern.len()));
        reply.truncate(size % 5000);
        match Object::replying(&reply).device(query) {
            Ok(value) => {
                assert!(
                    bytes_of(&value)
                        .is_none_or(|bytes| bytes == reply || is_widened(&bytes, &reply))
                );
                decoded.set(decoded.get() + 1);
            }
            Err(error) => {
                let InfoErrorKind::WrongSize {
                    found, expected, ..
                } = error.kind()
                else {
                    panic!("{error}");
                };
                assert!(found == reply.len() && found != expected, "{error}");
            }
        }
    });
    assert!(decoded.get() > 500);
}

#[test]
fn any_sizes_and_statuses_end_soon_in_the_last_reply_or_a_named_error() {
    let decoded = Cell::new(0);
    for_all(
        10_000,
        (any_query(), vec(any_step(), 1..6)),
        |(query, steps)| {
            let mut last_buffer = Vec::new();
            let object = Object::new(|call| {
                let step = &steps[call.number % steps.len()];
                if !call.is_probe() {
                    last_buffer = vec![0; call.capacity];
                    let written = step
                        .written
                        .or(step.reported)
                        .unwrap_or(0)
                        .min(call.capacity);
                    last_buffer[..written].fill(call.number as u8 + 1);
                    call.write(&last_buffer[..written]);
                }
                if let Some(size) = step.reported {
                    call.report(size);
                }
                step.status
            });
            let outcome = object.device(query);
            assert!(object.calls() <= 20);
            drop(object);
            match outcome {
                Ok(value) => {
                    assert!(bytes_of(&value).is_none_or(|bytes| {
                        let narrow = &last_buffer[..last_buffer.len().min(4)];
                        last_buffer.starts_with(&bytes) || is_widened(&bytes, narrow)
                    }));
                    assert!(!format!("{value}{value:?}").is_empty());
                    decoded.set(decoded.get() + 1);
                }
                Err(error) => assert!(error.to_string().starts_with(query.name())),
            }
        },
    );
    assert!(decoded.get() > 1000);
}

#[test]
fn binaries_of_any_sizes_are_whole_or_an_error() {
    let decoded = Cell::new(0);
    let replies = (vec(any_size(), 0..5), maybe_size(0.25), any_status());
    for_all(3000, replies, |(sizes, wrong_size, status)| {
        let program = Object::new(|call| {
            // A device's handle is as wide as a size, so the sizes also serve as the list of devices.
            if call.query != CL_PROGRAM_BINARIES {
                return call.honestly(&words(&sizes));
            }
            for (&pointer, &size) in call.pointers().iter().zip(&sizes) {
                // SAFETY: the buffer has the size that was announced for it.
                unsafe { pointer.write_bytes(0xAB, size) };
            }
            call.report(wrong_size.unwrap_or(call.capacity));
            status
        });
        match program.program(ProgramInfo::Binaries) {
            Ok(value) => {
                let expected: Vec<_> = sizes.iter().map(|&size| vec![0xAB; size]).collect();
                assert_eq!(value.to_vec_vec_uchar(), expected);
                decoded.set(decoded.get() + 1);
            }
            Err(error) => assert_eq!(error.query(), "CL_PROGRAM_BINARIES"),
        }
    });
    assert!(decoded.get() > 1000);
}
