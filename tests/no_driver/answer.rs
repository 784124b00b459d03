//! The helpers with which a driver or a layer replies.

use opencl_ffi::*;
use std::ptr::{null_mut, without_provenance_mut};

const UNTOUCHED: u8 = 0xEE;

/// The reply's bytes. Every buffer size near it is tried, at an odd address, and so are null pointers.
fn reply(write: impl Fn(answer::Info) -> cl_int) -> Vec<u8> {
    let mut size = usize::MAX;
    // SAFETY: `size` is writable, and the other pointers are null.
    unsafe {
        assert_eq!(
            write(answer::Info::new(0, null_mut(), &mut size)),
            CL_SUCCESS
        );
        assert_eq!(
            write(answer::Info::new(99, null_mut(), null_mut())),
            CL_SUCCESS
        );
    }
    let mut reply = Vec::new();
    for capacity in 0..size + 3 {
        let (mut buffer, mut reported) = (vec![UNTOUCHED; size + 8], usize::MAX);
        // SAFETY: the buffer is longer than `capacity`.
        let status = write(unsafe {
            answer::Info::new(capacity, buffer[1..].as_mut_ptr().cast(), &mut reported)
        });
        if capacity < size {
            assert_eq!((status, reported), (CL_INVALID_VALUE, usize::MAX));
        } else {
            assert_eq!((status, reported), (CL_SUCCESS, size));
            reply = buffer.drain(1..=size).collect();
        }
        assert!(buffer.iter().all(|&byte| byte == UNTOUCHED));
    }
    reply
}

#[test]
fn a_reply_is_written_whole_or_not_at_all() {
    assert_eq!(
        reply(|answer| answer.value::<cl_ulong>(&5)),
        5_u64.to_ne_bytes()
    );
    assert_eq!(
        reply(|answer| answer.list::<cl_uchar>(&[1, 2, 3])),
        [1, 2, 3]
    );
    assert_eq!(reply(|answer| answer.list::<size_t>(&[])), []);
    assert_eq!(reply(|answer| answer.text("é")), [0xC3, 0xA9, 0]);
}

#[test]
fn a_blank_reply_has_the_size_of_its_type() {
    for (query, size) in [
        (DeviceInfo::Available, 4),
        (DeviceInfo::LocalMemType, 4),
        (DeviceInfo::Type, 8),
        (DeviceInfo::MaxWorkGroupSize, size_of::<usize>()),
        (DeviceInfo::Platform, size_of::<usize>()),
        (DeviceInfo::Uuid, 16),
        (DeviceInfo::Luid, 8),
        (DeviceInfo::PciBusInfoKhr, 16),
        (DeviceInfo::TopologyAmd, 24),
        (DeviceInfo::Name, 1),
        (DeviceInfo::ExtensionsWithVersion, 0),
    ] {
        assert_eq!(
            reply(|answer| answer.blank(query.reply_type())),
            vec![0; size],
            "{query}"
        );
    }
    // SAFETY: both pointers are null.
    let answer = unsafe { answer::Info::new(0, null_mut(), null_mut()) };
    assert_eq!(
        answer.blank(DeviceInfo::from(1).reply_type()),
        CL_INVALID_VALUE
    );
}

#[test]
fn a_reply_type_is_known_at_compile_time() {
    const STATUS: Option<ReplyType> = EventInfo::CommandExecutionStatus.reply_type();
    assert_eq!(STATUS, Some(ReplyType::Int));
    assert_eq!(
        ProgramInfo::Binaries.reply_type(),
        Some(ReplyType::Binaries)
    );
    assert_eq!(ReplyType::Text.size(), None);
}

#[test]
fn a_list_fills_what_fits_and_counts_all() {
    let all: [cl_device_id; 2] = [8, 16].map(without_provenance_mut);
    for (room, written) in [(1, [8, 0, 0]), (2, [8, 16, 0]), (3, [8, 16, 0])] {
        let (mut ids, mut count) = ([null_mut(); 3], 0);
        // SAFETY: the array has room for three.
        let status = unsafe { answer::device_ids(&all, room, ids.as_mut_ptr(), &mut count) };
        assert_eq!(
            (status, ids.map(|id| id.addr()), count),
            (CL_SUCCESS, written, 2)
        );
    }
}

#[test]
fn each_list_has_its_own_errors() {
    let (mut id, mut count) = (null_mut(), 9);
    let all = [without_provenance_mut(8)];
    // SAFETY: each pointer is null, or has room for one entry.
    unsafe {
        assert_eq!(
            answer::device_ids(&all, 0, &mut id, &mut count),
            CL_INVALID_VALUE
        );
        assert_eq!(
            answer::device_ids(&all, 1, null_mut(), null_mut()),
            CL_INVALID_VALUE
        );
        assert_eq!((id, count), (null_mut(), 9));
        assert_eq!(answer::device_ids(&all, 1, &mut id, null_mut()), CL_SUCCESS);
        assert_eq!(
            answer::device_ids(&[], 0, null_mut(), &mut count),
            CL_DEVICE_NOT_FOUND
        );
        assert_eq!((id, count), (all[0], 0));
        assert_eq!(
            answer::platform_ids(&[], 0, null_mut(), &mut count),
            CL_PLATFORM_NOT_FOUND_KHR
        );
        assert_eq!(
            answer::image_formats(&[], 0, null_mut(), null_mut()),
            CL_SUCCESS
        );
        assert_eq!(
            answer::image_formats(&[], 0, &mut Default::default(), &mut count),
            CL_INVALID_VALUE
        );
    }
}

#[test]
fn an_object_comes_with_its_status() {
    let (mem, mut status): (cl_mem, _) = (without_provenance_mut(8), 1);
    // SAFETY: each pointer is null or writable.
    unsafe {
        assert_eq!(
            (answer::object(Ok(mem), &mut status), status),
            (mem, CL_SUCCESS)
        );
        assert_eq!(
            (answer::object::<u8>(Err(-5), &mut status), status),
            (null_mut(), -5)
        );
        assert_eq!(answer::object(Ok(mem), null_mut()), mem);
    }
}
