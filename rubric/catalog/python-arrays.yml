name: NumPy, SciPy, NetworkX and Faiss
language: python
packages: '{numpy,scipy,networkx,faiss}'
checked: numpy 2.4.6, scipy 1.17.1, networkx 3.6.1 and facebookresearch/faiss at 04f32f9fe (the signatures of the functions that read and write files)
calls:
  - match: ['numpy.{load,loadtxt,genfromtxt}', 'scipy.io.{loadmat,wavfile.read}', '{networkx,faiss}.read_*']
    effects: { kind: file-read, target: file|fname|file_name|filename|path|0 }
  - match: ['numpy.{save,savez,savez_compressed,savetxt}', 'scipy.io.{savemat,wavfile.write}']
    effects: { kind: file-write, target: file|fname|file_name|filename|0 }
  - match: '{networkx,faiss}.write_*'
    when: { argument: path|1 }
    effects: { kind: file-write, target: path|1 }
