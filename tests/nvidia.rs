//! NVIDIA's own extensions, on its hardware. CONTRIBUTING.md says how to run these.
#![cfg(queries)]

use opencl_ffi::*;
use std::ptr::{null, null_mut};
use support::driver::{ADD_ONE, Rig, create, ok};

const NVIDIA: &str = "NVIDIA CUDA";

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_device_queries_agree_with_khronos_pci_address() {
    use DeviceInfo::*;
    let device = Rig::with_driver(NVIDIA).device;
    // SAFETY: the driver listed the device.
    let get = |query: DeviceInfo| unsafe { query.get(device) }.unwrap();
    let queries = [
        AttributeAsyncEngineCountNv,
        PciDomainIdNv,
        PciBusIdNv,
        PciSlotIdNv,
        MaxLocalMemoryPerSmNv,
    ];
    let [engines, domain, bus, slot, local_memory] = queries.map(|query| {
        println!("{}: {}", query.name(), get(query));
        get(query).to_uint()
    });
    let pci = get(PciBusInfoKhr).to_pci_bus_info();
    assert_eq!(
        (domain, bus, slot),
        (pci.pci_domain, pci.pci_bus, pci.pci_device)
    );
    // SAFETY: the driver listed the device.
    assert_eq!(unsafe { pci_address(device) }, Ok(Some(pci)));
    assert!(engines > 0 && u64::from(local_memory) >= get(LocalMemSize).to_ulong());
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_kernel_changes_a_buffer_made_with_any_of_nvidias_flags() {
    let rig = Rig::with_driver(NVIDIA);
    let kernel = rig.kernel(ADD_ONE, c"add_one");
    let values = [10, 20, 30];
    let (size, host) = (size_of_val(&values), values.as_ptr().cast());
    let both = CL_MEM_LOCATION_HOST_NV | CL_MEM_PINNED_NV;
    for flags in [0, CL_MEM_LOCATION_HOST_NV, CL_MEM_PINNED_NV, both] {
        // SAFETY: the objects are alive, and the write blocks and fits the buffer.
        let buffer = unsafe {
            let table = ext::NvCreateBuffer::load(rig.device).unwrap();
            let buffer = create(|status| {
                table.clCreateBufferNV(
                    rig.context,
                    CL_MEM_READ_WRITE,
                    flags,
                    size,
                    null_mut(),
                    status,
                )
            });
            ok(clEnqueueWriteBuffer(
                rig.queue,
                buffer,
                CL_BLOCKING,
                0,
                size,
                host,
                0,
                null(),
                null_mut(),
            ));
            buffer
        };
        rig.run(kernel, &[buffer], values.len());
        assert_eq!(rig.read::<i32>(buffer, 3), [11, 21, 31], "flags {flags}");
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_kernel_keeps_an_attribute() {
    let rig = Rig::with_driver(NVIDIA);
    let kernel = rig.kernel(ADD_ONE, c"add_one");
    let (attribute, wanted) = (
        KernelAttributeNv::PreferredLocalMemorySizeNv.into(),
        50_usize,
    );
    let (mut found, mut size) = (0_usize, 0);
    // SAFETY: the objects are alive, and each value is as large as its call is told.
    unsafe {
        let table = ext::NvKernelAttribute::load(rig.device).unwrap();
        let (value, room) = ((&raw const wanted).cast(), size_of::<usize>());
        ok(table.clSetKernelAttributeNV(kernel, rig.device, attribute, room, value));
        let value = (&raw mut found).cast();
        ok(table.clGetKernelAttributeNV(kernel, rig.device, attribute, room, value, &mut size));
    }
    assert_eq!(found, wanted);
}
