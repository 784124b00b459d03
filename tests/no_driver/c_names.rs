//! The shape of the C names, which needs no feature and no driver.

use opencl_ffi::*;
use std::mem::MaybeUninit;
use std::panic::{RefUnwindSafe, UnwindSafe};

const _: (
    cl_int,
    cl_mem_flags,
    cl_context_properties,
    cl_float,
    cl_command_queue_info,
    usize,
) = (
    CL_SUCCESS,
    CL_MEM_READ_WRITE,
    CL_CONTEXT_PLATFORM,
    CL_FLT_MAX,
    CL_QUEUE_PROPERTIES,
    CL_UUID_SIZE,
);

#[test]
fn an_image_description_has_exactly_its_fields_and_is_zero_by_default() {
    fn assert_traits<T: Copy + std::fmt::Debug + Unpin + UnwindSafe + RefUnwindSafe>(
        value: T,
    ) -> T {
        value
    }
    let zero = cl_image_desc {
        image_type: 0_u32,
        image_width: 0_usize,
        image_height: 0_usize,
        image_depth: 0_usize,
        image_array_size: 0_usize,
        image_row_pitch: 0_usize,
        image_slice_pitch: 0_usize,
        num_mip_levels: 0_u32,
        num_samples: 0_u32,
        buffer: std::ptr::null_mut::<_cl_mem>(),
    };
    assert_eq!(assert_traits(cl_image_desc::default()), zero);
}

extern "system" fn finish(_: cl_command_queue) -> cl_int {
    7
}

extern "system" fn flush(_: cl_command_queue) -> cl_int {
    8
}

static TABLE: cl_icd_dispatch = {
    let mut table = cl_icd_dispatch::EMPTY;
    table.clFlush = Some(flush);
    table.clFinish = Some(finish);
    table
};

#[test]
fn a_dispatch_table_copies_from_a_shorter_or_longer_one() {
    let up_to_finish =
        (std::mem::offset_of!(cl_icd_dispatch, clFinish) / size_of::<usize>()) as cl_uint;
    let longer = [TABLE, TABLE];
    // SAFETY: each count is within its table, and the functions ignore their argument.
    unsafe {
        let short = cl_icd_dispatch::from_entries(&TABLE, up_to_finish);
        assert_eq!(short.clFlush.unwrap()(std::ptr::null_mut()), 8);
        assert!(short.clFinish.is_none());
        let whole = cl_icd_dispatch::from_entries(longer.as_ptr(), 2 * cl_icd_dispatch::LEN);
        assert_eq!(whole.clFinish.unwrap()(std::ptr::null_mut()), 7);
        let misaligned = std::ptr::without_provenance(1);
        assert!(
            cl_icd_dispatch::from_entries(misaligned, 0)
                .clFlush
                .is_none()
        );
    }
}

#[test]
fn icd2_tags_are_set_and_seen_even_in_a_static() {
    static TAGGED: MaybeUninit<cl_icd_dispatch> = MaybeUninit::new({
        let mut table = cl_icd_dispatch::EMPTY;
        table.set_icd2_tags();
        table
    });
    // SAFETY: it is initialised above, and its first entry is pointer-sized.
    unsafe {
        assert!(TAGGED.assume_init_ref().has_icd2_tags());
        assert_eq!(TAGGED.as_ptr().cast::<intptr_t>().read(), CL_ICD2_TAG_KHR);
    }
    assert!(!TABLE.has_icd2_tags());
}

#[test]
fn vectors_are_aligned_arrays() {
    let vector: cl_float3 = [1.0, 2.0, 3.0, 0.0].into();
    assert_eq!(<[f32; 4]>::from(vector), vector.s);
    assert_eq!(
        (align_of::<cl_float3>(), align_of::<cl_double16>()),
        (16, 128)
    );
}
