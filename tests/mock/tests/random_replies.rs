//! Seeded property tests over the sizes and statuses that a driver reports.

#[path = "../../common/random.rs"]
mod random;

use mock_tests::{Object, words};
use opencl_ffi::*;
use random::Random;

/// Random bytes are no pointers, so the string lists are left out.
fn any_query(random: &mut Random) -> DeviceInfo {
    let query = DeviceInfo::ALL[random.below(DeviceInfo::ALL.len())];
    match query {
        DeviceInfo::SpirvExtensions | DeviceInfo::SpirvExtendedInstructionSets => DeviceInfo::Name,
        _ => query,
    }
}

fn any_size(random: &mut Random) -> usize {
    match random.below(10) {
        0 => [
            MAX_REPLY_SIZE + 1,
            usize::MAX / 2,
            usize::MAX - 7,
            usize::MAX,
        ][random.below(4)],
        1 => 250 + random.below(10),
        2 => random.below(5000),
        3 => 68 * random.below(4),
        4..=6 => 4 * random.below(7),
        _ => random.below(20),
    }
}

fn any_status(random: &mut Random) -> cl_int {
    let failures = [
        CL_INVALID_VALUE,
        CL_INVALID_VALUE,
        CL_OUT_OF_RESOURCES,
        1,
        cl_int::MIN,
    ];
    failures
        .get(random.below(20))
        .copied()
        .unwrap_or(CL_SUCCESS)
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
    let (mut random, mut decoded) = (Random(1), 0);
    for _ in 0..5000 {
        let query = any_query(&mut random);
        let reply: Vec<u8> = (0..any_size(&mut random) % 5000)
            .map(|_| random.next() as u8)
            .collect();
        match Object::replying(&reply).device(query) {
            Ok(value) => {
                assert!(
                    bytes_of(&value)
                        .is_none_or(|bytes| bytes == reply || is_widened(&bytes, &reply)),
                    "{query:?}"
                );
                decoded += 1;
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
    }
    assert!(decoded > 500);
}

#[test]
fn any_sizes_and_statuses_end_soon_in_the_last_reply_or_a_named_error() {
    let (mut random, mut decoded) = (Random(2), 0);
    for _ in 0..20_000 {
        let query = any_query(&mut random);
        let mut last_buffer = Vec::new();
        let object = Object::new(|call| {
            let (size, status) = (any_size(&mut random), any_status(&mut random));
            if !call.is_probe() {
                last_buffer = vec![0; call.capacity];
                let written = [size, any_size(&mut random)][random.below(2)].min(call.capacity);
                last_buffer[..written].fill(call.number as u8 + 1);
                call.write(&last_buffer[..written]);
            }
            if random.below(20) > 0 {
                call.report(size);
            }
            status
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
                decoded += 1;
            }
            Err(error) => assert!(error.to_string().starts_with(query.name())),
        }
    }
    assert!(decoded > 2000);
}

#[test]
fn binaries_of_any_sizes_are_whole_or_an_error() {
    let (mut random, mut decoded) = (Random(3), 0);
    for _ in 0..3000 {
        let sizes: Vec<usize> = (0..random.below(5))
            .map(|_| any_size(&mut random))
            .collect();
        let program = Object::new(|call| {
            // A device is as wide as a size.
            if call.query != CL_PROGRAM_BINARIES {
                return call.honestly(&words(&sizes));
            }
            for (&pointer, &size) in call.pointers().iter().zip(&sizes) {
                // SAFETY: the buffer has the size that was announced for it.
                unsafe { pointer.write_bytes(0xAB, size) };
            }
            call.report(if random.below(4) > 0 {
                call.capacity
            } else {
                any_size(&mut random)
            });
            any_status(&mut random)
        });
        match program.program(ProgramInfo::Binaries) {
            Ok(value) => {
                let expected: Vec<_> = sizes.iter().map(|&size| vec![0xAB; size]).collect();
                assert_eq!(value.to_vec_vec_uchar(), expected);
                decoded += 1;
            }
            Err(error) => assert_eq!(error.query(), "CL_PROGRAM_BINARIES"),
        }
    }
    assert!(decoded > 1000);
}
